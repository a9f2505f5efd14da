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
  /** @param {string} start of a key, as a pattern */
  const hasAny = (start) => {
    try {
      return Object.keys(localStorage).some((key) => new RegExp(`^pencilmark:${start}`).test(key));
    } catch {
      return false;
    }
  };

  const isEmbedded = "embed" in root.dataset;
  const asked = isEmbedded ? new URLSearchParams(location.search).get("theme") : null;
  const theme = asked ?? /"theme":"(light|dark)"/.exec(stored("theme"))?.[1];
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  const switchesOn = /"on":"([^"]*)/.exec(stored("settings"))?.[1] ?? "";
  for (const name of ["left-handed", "large-text"]) root.toggleAttribute(`data-${name}`, switchesOn.includes(name));

  // The server's puzzle stays out of sight when another is about to take its place,
  // and so does the part of the home page that the player's games will push down.
  const start = (root.dataset.base ?? "") + (root.dataset.language ? `/${root.dataset.language}` : "");
  const [, game, daily] = location.pathname.slice(start.length).replace(/index\.html$/, "").split("/");
  const isLink = /[?&]p=/.test(location.search);
  const hasGame = game ? stored(`page:${game}`) || stored(`game:${game}`) : hasAny("(attempt|game):");
  if (daily || location.hash.includes("game=") || (!isLink && hasGame)) root.dataset.waiting = "";
  if (game && /^[a-z-]*(sudoku|futoshiki|calcudoku)(-x)?$/.test(game)) {
    root.toggleAttribute("data-newcomer", !hasAny(`((page|game|times):|preference:daily-)${game}(:|$)`));
  }
  if (isEmbedded) {
    root.toggleAttribute("data-waiting", !isLink);
    root.toggleAttribute("data-newcomer", true);
  }

  // What is done before the wasm arrives is played back once the game is ready for it.
  const CONTROLS = "[data-game] :is([data-square], [data-digit], .cover button, .levels button, .game-bar button)";
  /** @param {HTMLElement} control */
  const nameOf = (control) => control.dataset.square ?? (control.closest(".cover") ? "cover" : `button ${control.textContent}`);
  /** @type {(string | KeyboardEvent)[]} */
  const early = [];
  const listening = new AbortController();
  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!(control instanceof HTMLElement)) return;
    if (nameOf(control) !== "cover" || early.at(-1) !== "cover") early.push(nameOf(control));
  }, { signal: listening.signal });
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (target instanceof HTMLElement && target.dataset.square && /^(Digit|Numpad)\d/.test(event.code)) {
      early.push(nameOf(target), event);
    }
  }, { signal: listening.signal });
  new MutationObserver((_, observer) => {
    observer.disconnect();
    listening.abort();
    void (async () => {
      for (const act of early) {
        const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
        if (act instanceof KeyboardEvent) dispatchEvent(new KeyboardEvent("keydown", act));
        else controls.find((control) => nameOf(control) === act)?.click();
        do await new Promise((redrawn) => setTimeout(redrawn));
        while (document.querySelector("[data-busy]"));
      }
    })();
  }).observe(root, { subtree: true, attributeFilter: ["data-ready"] });
})();
