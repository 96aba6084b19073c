// Runs in every page of the browser benchmark. Times are in milliseconds.

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const clock = () => performance.timeOrigin + performance.now();
const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * Resolves, with the time, when the canvas has the attribute.
 * @param {string} attribute
 * @returns {Promise<number>}
 */
function whenCanvasHas(attribute) {
  return new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector(`#reconstruction[${attribute}]`)) return;
      observer.disconnect();
      resolve(clock());
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, attributeFilter: ["data-rank", "data-loaded"] });
    look();
  });
}

/**
 * Times each move, from its event until the exact picture is on the canvas and the numbers are laid out.
 * @param {number[]} ranks where the moves end
 * @param {(rank: number) => void} move
 */
async function timeMoves(ranks, move) {
  const times = [];
  for (const rank of ranks) {
    await nextFrame();
    await new Promise((resolve) => setTimeout(resolve, 20));
    const start = clock();
    move(rank);
    await whenCanvasHas(`data-rank="${rank}"`);
    document.body.getBoundingClientRect();
    times.push(clock() - start);
  }
  return times;
}

/** @param {number} rank */
function typeRank(rank) {
  const box = input("input[name=rank]");
  box.valueAsNumber = rank;
  box.dispatchEvent(new Event("change"));
}

const firstPicture = whenCanvasHas("data-rank");

/** @type {Promise<number>} from a file being chosen to its exact picture */
const chosenToPicture = new Promise((resolve) => {
  const onChoice = async () => {
    const chosen = clock();
    input("#reconstruction").removeAttribute("data-rank"); // that of the sample
    resolve((await whenCanvasHas("data-rank")) - chosen);
  };
  addEventListener("change", (event) => event.target === input("[type=file]") && onChoice(), { capture: true });
});

Object.assign(window, {
  bench: {
    sinceChosen: async () => [await chosenToPicture],
    factorsIn: async () => [await whenCanvasHas("data-loaded")],
    jumps: (/** @type {number[]} */ ranks) => timeMoves(ranks, typeRank),

    async steps() {
      await timeMoves([0], typeRank);
      const ranks = Array.from({ length: 100 }, (_, i) => i + 1);
      return timeMoves(ranks, () => input("#rank-slider").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" })));
    },

    /** Sweeps the slider to and fro, a move each frame. Returns the longest wait of a timer, and the picture's lag at the end. */
    async drag() {
      const slider = input("#rank-slider");
      let [longest, last] = [0, clock()];
      const timer = setInterval(() => {
        longest = Math.max(longest, clock() - last);
        last = clock();
      }, 1);
      for (let frame = 0; frame < 200; frame++) {
        await nextFrame();
        slider.valueAsNumber = Math.abs(Math.sin(frame / 20));
        slider.dispatchEvent(new Event("input"));
      }
      const released = clock();
      const drawn = await whenCanvasHas(`data-rank="${input("input[name=rank]").value}"`);
      clearInterval(timer);
      return [longest, drawn - released];
    },

    /** Moves a live figure's first slider along its length, and times each redrawing. */
    async figureMoves() {
      const slider = input(".live input[type=range]");
      const times = [];
      for (let move = 0; slider && move <= 20; move++) {
        await nextFrame();
        const start = clock();
        const drawn = new Promise((resolve) => addEventListener("live:drawn", resolve, { once: true }));
        slider.valueAsNumber = Number(slider.min) + ((Number(slider.max) - Number(slider.min)) * move) / 20;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await drawn;
        document.body.getBoundingClientRect();
        times.push(clock() - start);
      }
      return times;
    },

    /** The bytes of factors that had been asked for when the first picture was drawn. */
    async bytesBeforeFirstPicture() {
      const drawn = (await firstPicture) - performance.timeOrigin;
      const fetched = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
      const factors = fetched.filter(({ name, startTime }) => name.includes("/terms/") && startTime < drawn - 1);
      return [factors.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)];
    },
  },
});
