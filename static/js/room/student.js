import { one } from "../dom.js";
import "../exercise/sheet.js";
import { follow, stage } from "./follow.js";

follow({
  onStage() {
    one(stage(), "h1", HTMLElement).focus({ preventScroll: true });
    scrollTo(0, 0);
  },
});
