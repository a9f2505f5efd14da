// A control that appears under a finger does not take the second tap of a double tap.

const DOUBLE_TAP_MS = 350;

/** @param {EventTarget | null} target */
function controlAt(target) {
  const control = target instanceof Element ? target.closest("a, button, [data-square], dialog") : null;
  // A button that has changed its words is another control.
  const name = control?.getAttribute("data-square") ?? control?.textContent;
  return { control, name };
}

let isTouch = false;
let last = { time: -Infinity, x: 0, y: 0, scrollY, name: controlAt(null).name };

addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);

addEventListener(
  "click",
  (event) => {
    // A key or a script made this one.
    if (event.detail === 0) return;
    const { control, name } = controlAt(event.target);
    const isSecond = isTouch ? event.timeStamp - last.time < DOUBLE_TAP_MS : event.detail > 1;
    const isInSamePlace = () =>
      scrollY === last.scrollY && control === controlAt(document.elementFromPoint(last.x, last.y)).control;
    if (isSecond && name !== last.name && isInSamePlace()) {
      event.preventDefault();
      event.stopImmediatePropagation();
      last.time = -Infinity;
    } else {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, scrollY, name };
    }
  },
  true,
);
