// Inlined in every page, so that it runs before the first paint.
(() => {
  const root = document.documentElement;
  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(`pencilmark:${key}`) ?? "";
    } catch {
      return "";
    }
  };

  const theme = /"theme":"(light|dark)"/.exec(stored("theme"))?.[1];
  if (theme) root.dataset.theme = theme;
  root.toggleAttribute("data-left-handed", /"on":"[^"]*left-handed/.test(stored("settings")));

  // The server's puzzle stays out of sight when another is about to take its place.
  const [, game, daily] = location.pathname.split("/");
  const isLink = /[?&]p=/.test(location.search);
  if (daily || (!isLink && stored(`game:${game}`))) root.dataset.waiting = "";

  // Taps made before the wasm arrives are played back once the game is ready for them.
  /** @type {string[]} */
  const taps = [];
  /** @param {MouseEvent} event */
  const remember = ({ target }) => {
    const tapped = target instanceof Element && target.closest("[data-game] :is([data-square], [data-digit], .cover button)");
    if (!(tapped instanceof HTMLElement)) return;
    const { square, digit } = tapped.dataset;
    if (square) taps.push(`[data-square="${square}"]`);
    else if (digit) taps.push(`[data-digit="${digit}"]`);
    else if (!taps.includes(".cover button")) taps.push(".cover button");
  };
  addEventListener("click", remember, true);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    removeEventListener("click", remember, true);
    void (async () => {
      for (const selector of taps) {
        /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click();
        await new Promise((redrawn) => setTimeout(redrawn));
      }
    })();
  }).observe(root, { subtree: true, attributeFilter: ["data-ready"] });
})();
