/**
 * Runs in the page. Lists what scrolls sideways, overlaps, is cut off or cannot be reached, within
 * the dialog or menu if one is open.
 */
export function layoutFaults(): string[] {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const faults = new Set<string>();
  const layers = [...document.querySelectorAll("dialog[open], .menu[open] nav")];
  const layer = layers.find((it) => it.checkVisibility()) ?? document.body;

  const name = (it: Element) =>
    `${it.localName}.${it.className} “${it.textContent.trim().slice(0, 24)}”`;
  const isShown = (it: Element) =>
    it.checkVisibility({ visibilityProperty: true }) &&
    !lineage(it).some((holder) => getComputedStyle(holder).clipPath !== "none");
  const shown = (selector: string) => [...layer.querySelectorAll(selector)].filter(isShown);
  function lineage(it: Element | null): Element[] {
    return it && it !== document.body ? [it, ...lineage(it.parentElement)] : [];
  }
  const rewind = () => {
    for (const it of [
      document.documentElement,
      ...layer.querySelectorAll(".game, .side, .strip, .strip-text, .panel-body"),
    ]) {
      it.scrollTop = 0;
    }
  };

  /** What is left of a box inside the ancestors that scroll. */
  function clipped(box: DOMRect, owner: Element): DOMRect {
    const frames = lineage(owner).filter((it) => getComputedStyle(it).overflowY !== "visible");
    const boxes = [box, ...frames.map((it) => it.getBoundingClientRect())];
    const [left, top] = [
      Math.max(...boxes.map((it) => it.left)),
      Math.max(...boxes.map((it) => it.top)),
    ];
    const [right, bottom] = [
      Math.min(...boxes.map((it) => it.right)),
      Math.min(...boxes.map((it) => it.bottom)),
    ];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  /** The middle half of each line of an element's own text, since close lines share the rest. */
  function lines(owner: Element): DOMRect[] {
    const texts = [...owner.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return texts.flatMap((text) => {
      const range = new Range();
      range.selectNodeContents(text);
      return [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2),
      );
    });
  }

  rewind();
  const elements = shown(":not(.board *, svg *, .sheet *, option)");
  for (const it of [document.documentElement, ...elements]) {
    const scrolls = it === document.documentElement || getComputedStyle(it).overflowX !== "visible";
    if (scrolls && !it.matches("input, select") && it.scrollWidth > it.clientWidth + 1) {
      faults.add(`too wide: ${name(it)}`);
    }
  }

  const parts = elements.flatMap((owner) => {
    const isSolid =
      owner.matches(`${CONTROLS}, .board:not(.covered)`) &&
      getComputedStyle(owner).display !== "inline";
    const boxes = [...lines(owner), ...(isSolid ? [owner.getBoundingClientRect()] : [])];
    return boxes.map((box) => ({ owner, box: clipped(box, owner) }));
  });
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across > 1 && down > 1 && !one.owner.contains(other.owner)) {
        faults.add(`overlap: ${name(one.owner)} and ${name(other.owner)}`);
      }
    }
  }

  for (const control of shown(`${CONTROLS}, .board:not(.covered) [role=gridcell]`)) {
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.add(`out of reach: ${name(control)}`);
    }
    const isLocked = (it: Element) =>
      it.scrollTop > 0 && getComputedStyle(it).overflowY === "hidden";
    if (lineage(control).some(isLocked))
      faults.add(`beyond an edge that does not scroll: ${name(control)}`);
  }
  rewind();
  return [...faults];
}
