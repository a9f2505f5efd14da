// Hands the player a drawing as a file. The wasm calls `savePicture`.

/** Pixels for each unit of the drawing, as in `pencilmark draw`. */
const SCALE = 2;

/**
 * @param {string} name
 * @param {string} svg
 */
export async function savePicture(name, svg) {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  if (name.endsWith(".png")) link.href = await asPng(link.href);
  link.click();
}

/** @param {string} source */
async function asPng(source) {
  const image = new Image();
  image.src = source;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * SCALE;
  canvas.height = image.height * SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
