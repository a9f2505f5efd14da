// The dialog in which the player puts four corners onto the grid: by dragging, by taps or by keys.

/** @import { CornerWords } from "./types.d.ts" */

/** As shares of the picture, where no grid was found. */
const START = [0.15, 0.15, 0.85, 0.15, 0.85, 0.85, 0.15, 0.85];
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A pointer that moves more pixels than this is dragging, not tapping. */
const TAP_SLIP = 6;

const MARKUP = `
  <div class="panel-head"><h2></h2></div>
  <form class="panel-body" method="dialog">
    <p></p>
    <div class="corners-picture">
      <canvas role="img"></canvas>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polygon /></svg>
    </div>
    <p class="corners-place muted" role="status"></p>
    <div class="buttons end">
      <button class="quiet"></button>
      <button class="primary" value="read"></button>
    </div>
  </form>`;

/**
 * @param {CornerWords} words
 * @param {ImageData} picture
 * @param {number[]} [corners] x and y by turns, in pixels
 * @returns {Promise<number[] | undefined>} likewise, or nothing if the player cancels
 */
export function askForCorners(words, picture, corners) {
  const { width, height } = picture;
  const extent = (/** @type {number} */ index) => (index % 2 ? height : width);
  const shares = corners?.map((value, index) => value / extent(index)) ?? [...START];

  const dialog = Object.assign(document.createElement("dialog"), { className: "panel corners", innerHTML: MARKUP });
  addWords(dialog, words);
  dialog.style.setProperty("--shape", String(width / height));
  const canvas = /** @type {HTMLCanvasElement} */ (dialog.querySelector("canvas"));
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(picture, 0, 0);
  addRings(dialog, canvas, shares, words.corners);

  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "read" ? shares.map((share, index) => share * extent(index)) : undefined);
    });
  });
}

/**
 * @param {Element} dialog
 * @param {CornerWords} words
 */
function addWords(dialog, { title, help, picture, cancel, read }) {
  dialog.setAttribute("aria-label", title);
  dialog.querySelector("h2")?.append(title);
  dialog.querySelector("p")?.append(help);
  dialog.querySelector("canvas")?.setAttribute("aria-label", picture);
  dialog.querySelector(".quiet")?.append(cancel);
  dialog.querySelector(".primary")?.append(read);
}

/**
 * @param {Element} dialog
 * @param {Element} canvas
 * @param {number[]} shares which the rings change as they move
 * @param {CornerWords["corners"]} words
 */
function addRings(dialog, canvas, shares, words) {
  const place = (/** @type {number} */ ring) => ({ x: shares[2 * ring] ?? 0, y: shares[2 * ring + 1] ?? 0 });
  const percent = (/** @type {number} */ share) => String(Math.round(share * 100));
  const rings = words.map(({ name }) => {
    const handle = Object.assign(document.createElement("button"), { type: "button", className: "corner" });
    handle.setAttribute("aria-label", name);
    return handle;
  });
  /** The ring that the next tap puts down. @type {number | undefined} */
  let held;
  let hasDragged = false;

  const draw = () => {
    rings.forEach((handle, ring) => {
      Object.assign(handle.style, { left: `${place(ring).x * 100}%`, top: `${place(ring).y * 100}%` });
      handle.setAttribute("aria-pressed", String(ring === held));
    });
    dialog.querySelector("polygon")?.setAttribute("points", shares.join(" "));
  };
  /** @type {(ring: number, x: number, y: number) => void} */
  const move = (ring, x, y) => {
    shares.splice(2 * ring, 2, ...[x, y].map((share) => Math.min(1, Math.max(0, share))));
    held = undefined;
    draw();
  };
  const announce = (/** @type {number} */ ring) => {
    const { x, y } = place(ring);
    const said = words[ring]?.place.replace("{across}", percent(x)).replace("{down}", percent(y));
    dialog.querySelector(".corners-place")?.replaceChildren(said ?? "");
  };

  rings.forEach((handle, ring) => {
    // It moves as far as the finger does, so a finger on its rim does not hide the corner.
    let start = { x: 0, y: 0, place: place(ring) };
    handle.addEventListener("pointerdown", ({ pointerId, x, y }) => {
      handle.setPointerCapture(pointerId);
      start = { x, y, place: place(ring) };
    });
    handle.addEventListener("pointermove", ({ pointerId, x, y }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const [across, down] = [x - start.x, y - start.y];
      hasDragged ||= Math.hypot(across, down) > TAP_SLIP;
      if (hasDragged) move(ring, start.place.x + across / canvas.clientWidth, start.place.y + down / canvas.clientHeight);
    });
    handle.addEventListener("pointerup", () => {
      if (hasDragged) announce(ring);
    });
    handle.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 0.05 : 0.01;
      move(ring, place(ring).x + arrow[0] * step, place(ring).y + arrow[1] * step);
      announce(ring);
    });
  });

  canvas.parentElement?.addEventListener("pointerdown", () => (hasDragged = false));
  canvas.parentElement?.addEventListener("click", (event) => {
    const isByKey = event.detail === 0;
    if (hasDragged && !isByKey) return;
    const tapped = rings.findIndex((handle) => handle === event.target);
    if (tapped >= 0 && (held === undefined || isByKey)) {
      held = held === tapped ? undefined : tapped;
      draw();
      return;
    }
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(event.x - box.x) / box.width, (event.y - box.y) / box.height];
    const distances = rings.map((_, ring) => Math.hypot((place(ring).x - x) * box.width, (place(ring).y - y) * box.height));
    const ring = held ?? distances.indexOf(Math.min(...distances));
    move(ring, x, y);
    announce(ring);
  });
  canvas.parentElement?.append(...rings);
  draw();
}
