// The dialog in which the player drags four corners onto the grid.

const NAMES = ["First corner", "Second corner", "Third corner", "Fourth corner"];
/** As shares of the picture, where no grid was found. */
const START = [0.15, 0.15, 0.85, 0.15, 0.85, 0.85, 0.15, 0.85];
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const MARKUP = `
  <div class="panel-head"><h2>Mark the corners</h2></div>
  <form class="panel-body" method="dialog">
    <p>Drag each ring to a corner of the grid, or move it with the arrow keys.</p>
    <div class="corners-picture">
      <canvas role="img" aria-label="Your picture"></canvas>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polygon /></svg>
    </div>
    <div class="buttons end">
      <button class="quiet">Cancel</button>
      <button class="primary" value="read">Read the grid</button>
    </div>
  </form>`;

/**
 * @param {ImageData} picture
 * @param {number[]} [corners] x and y by turns, in pixels
 * @returns {Promise<number[] | undefined>} likewise, or nothing if the player cancels
 */
export function askForCorners(picture, corners) {
  const { width, height } = picture;
  const extent = (/** @type {number} */ index) => (index % 2 ? height : width);
  const shares = corners?.map((value, index) => value / extent(index)) ?? [...START];

  const dialog = Object.assign(document.createElement("dialog"), { className: "panel corners", innerHTML: MARKUP });
  dialog.setAttribute("aria-label", "Mark the corners");
  dialog.style.setProperty("--shape", String(width / height));
  const canvas = /** @type {HTMLCanvasElement} */ (dialog.querySelector("canvas"));
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(picture, 0, 0);
  const outline = () => dialog.querySelector("polygon")?.setAttribute("points", shares.join(" "));
  canvas.parentElement?.append(...NAMES.map((name, index) => ring(name, shares, 2 * index, canvas, outline)));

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
 * A handle that moves `shares[at]` and the value after it.
 * @param {string} name
 * @param {number[]} shares
 * @param {number} at
 * @param {Element} canvas
 * @param {() => void} onMove
 */
function ring(name, shares, at, canvas, onMove) {
  const handle = Object.assign(document.createElement("button"), { type: "button", className: "corner" });
  handle.setAttribute("aria-label", name);
  const moveBy = (across = 0, down = 0) => {
    [across, down].forEach((step, axis) => {
      const share = Math.min(1, Math.max(0, (shares[at + axis] ?? 0) + step));
      shares[at + axis] = share;
      handle.style.setProperty(axis ? "top" : "left", `${share * 100}%`);
    });
    onMove();
  };
  moveBy();

  // It moves as far as the finger does, so a finger on its rim does not hide the corner.
  let from = { x: 0, y: 0 };
  handle.addEventListener("pointerdown", ({ pointerId, x, y }) => {
    handle.setPointerCapture(pointerId);
    from = { x, y };
  });
  handle.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    moveBy((x - from.x) / canvas.clientWidth, (y - from.y) / canvas.clientHeight);
    from = { x, y };
  });
  handle.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveBy(...arrow.map((way) => way * (event.shiftKey ? 0.05 : 0.01)));
  });
  return handle;
}
