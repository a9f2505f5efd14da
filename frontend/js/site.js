// What every page needs, with or without wasm: the theme, the menu, dialogs, installing, offline.

import { keepForOffline } from "./loading.js";

const root = document.documentElement;
const THEME_KEY = "pencilmark:theme";

/** @param {string} theme `system`, `light` or `dark` */
function showTheme(theme) {
  if (theme === "system") delete root.dataset.theme;
  else root.dataset.theme = theme;
  for (const button of document.querySelectorAll("[data-theme-choice]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-theme-choice") === theme));
  }
}

/** @param {string} theme */
function chooseTheme(theme) {
  showTheme(theme);
  try {
    localStorage.setItem(THEME_KEY, JSON.stringify({ version: 1, theme }));
  } catch {
    // Without storage the choice lasts for this page.
  }
}

function isDark() {
  const theme = root.dataset.theme;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;

/** @param {Event} [offer] */
function offerInstall(offer) {
  installOffer = offer;
  for (const button of document.querySelectorAll("[data-install]")) button.toggleAttribute("hidden", !offer);
}

const openMenus = () => document.querySelectorAll(".menu[open]");

/** Sends the links to a game's dailies to the level that the player last chose. */
function aimDailyLinks() {
  for (const link of document.querySelectorAll("a[data-daily]")) {
    try {
      const chosen = localStorage.getItem(`pencilmark:preference:daily-${link.getAttribute("data-daily") ?? ""}`);
      const level = /"value":"(easy|medium|hard|expert|master)"/.exec(chosen ?? "")?.[1];
      if (level && link instanceof HTMLAnchorElement) link.search = `level=${level}`;
    } catch {
      // Without storage they lead to the day's usual puzzle.
    }
  }
}

addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const theme = target.closest("[data-theme-choice]")?.getAttribute("data-theme-choice");
  if (theme) chooseTheme(theme);
  if (target.closest("[data-theme-toggle]")) chooseTheme(isDark() ? "light" : "dark");
  if (target.closest("[data-install]")) {
    void installOffer?.prompt?.();
    offerInstall();
  }
  if (target.closest("[data-reload]")) location.reload();
  if (target.matches("a.skip")) {
    // Following the link would replace a fragment that holds a worksheet or pen entries.
    event.preventDefault();
    document.querySelector("main")?.focus();
  }
  // A dialog is its own backdrop's target.
  if (target instanceof HTMLDialogElement) target.close();
  for (const menu of openMenus()) if (!menu.contains(target)) menu.removeAttribute("open");
  if (target.closest("summary")) aimDailyLinks();
});

addEventListener("pointerdown", () => root.toggleAttribute("data-pointing", true), true);
addEventListener("keydown", () => root.toggleAttribute("data-pointing", false), true);

addEventListener("keydown", (event) => {
  const [menu] = openMenus();
  if (event.key === "Escape" && menu) {
    // This tells the game that the key is taken.
    event.preventDefault();
    menu.removeAttribute("open");
    menu.querySelector("summary")?.focus();
  }
  if (event.key === "Tab") wrapFocus(event);
});

/**
 * Left alone, Tab runs off the end of a dialog into the browser's own bar.
 * @param {KeyboardEvent} event
 */
function wrapFocus(event) {
  const dialog = document.activeElement?.closest("dialog");
  const stops = [...(dialog?.querySelectorAll("a[href], button, input, [tabindex='0']") ?? [])];
  const shown = /** @type {HTMLElement[]} */ (stops.filter((stop) => stop.clientHeight > 0));
  if (event.shiftKey) shown.reverse();
  if (document.activeElement === shown.at(-1)) {
    event.preventDefault();
    shown[0]?.focus();
  }
}

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  offerInstall(offer);
});
addEventListener("appinstalled", () => {
  offerInstall();
});

addEventListener("pageshow", aimDailyLinks);

showTheme(root.dataset.theme ?? "system");
addEventListener("storage", ({ key, newValue }) => {
  if (key === THEME_KEY && !("embed" in root.dataset)) showTheme(/"(light|dark)"/.exec(newValue ?? "")?.[1] ?? "system");
});

// On a page with wasm, the wasm knows when it has all that it needs.
if (!document.querySelector("leptos-island")) addEventListener("load", keepForOffline);
