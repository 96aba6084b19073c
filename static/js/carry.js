// Moves a private link's token from the address into the form, and out of the browser's history.
import { one } from "./dom.js";

function takeToken() {
  const token = location.hash.slice(1) || history.state;
  history.replaceState(token, "", location.pathname);
  one(document, "input[name=token]", HTMLInputElement).value = token;
}

addEventListener("hashchange", takeToken);
takeToken();
