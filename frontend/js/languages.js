// The switch between languages, and the offer of one that the player prefers. Nothing here redirects.

const KEY = "pencilmark:language";
const OFFERED = "pencilmark:offered";
const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("footer a[data-language]")]);
const current = links.find((link) => link.hasAttribute("aria-current"))?.dataset.language;

/** @param {string} [language] with none, it is only noted that an offer has been made */
function remember(language) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, language }));
  } catch {
    // Without storage, no offer is made either.
  }
}

/** The link to the language that the player chose, once in a tab; or else, once only, to the browser's. */
function preferred() {
  try {
    const stored = localStorage.getItem(KEY);
    const codes = stored ? [/"language":"([^"]+)"/.exec(stored)?.[1]] : navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]]);
    const link = codes.map((code) => links.find(({ dataset }) => dataset.language === code)).find(Boolean);
    if (!link || link.dataset.language === current || sessionStorage.getItem(OFFERED) === link.lang) return undefined;
    sessionStorage.setItem(OFFERED, link.lang);
    if (!stored) remember();
    return link;
  } catch {
    return undefined;
  }
}

/** @param {HTMLAnchorElement} link */
function offer(link) {
  const [notice, decline] = [document.createElement("aside"), document.createElement("button")];
  const accept = /** @type {HTMLAnchorElement} */ (link.cloneNode());
  Object.assign(accept, { className: "primary", textContent: link.dataset.offer });
  Object.assign(decline, { className: "quiet", textContent: link.dataset.decline });
  Object.assign(notice, { className: "language-offer", lang: link.lang, ariaLabel: link.textContent });
  decline.addEventListener("click", () => {
    remember(current);
    notice.remove();
  });
  notice.append(accept, decline);
  document.body.prepend(notice);
}

/** The query and the fragment name the game or the worksheet, so they go along. @param {Event} event */
function follow({ target, type }) {
  const link = target instanceof Element && target.closest("a[data-language]");
  if (!(link instanceof HTMLAnchorElement)) return;
  [link.search, link.hash] = [location.search, location.hash];
  if (type === "click") remember(link.dataset.language);
}

for (const name of ["click", "auxclick", "contextmenu"]) addEventListener(name, follow);

const wanted = preferred();
if (wanted) offer(wanted);
