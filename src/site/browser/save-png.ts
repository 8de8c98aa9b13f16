import { saveFile } from "../../formats/browser/save-file.ts";

/** Sharp on a projector, and small enough for e-mail. */
const SCALE = 3;

/** Draws a card's picture in the browser, and saves it. The Worker has no CPU time to make a PNG itself. */
export async function savePng(url: string, name: string): Promise<void> {
  const image = new Image();
  image.crossOrigin = "anonymous";
  image.src = url;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SCALE * image.naturalWidth,
    height: SCALE * image.naturalHeight,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(canvas.toDataURL("image/png"), name);
}
