/** Makes a logo of any picture. Drawing it afresh also drops a photo's place and date. */
import { ApiError } from "../../../kit/api.ts";

const TYPES = ["image/png", "image/jpeg", "image/webp"];
export const ACCEPTED = TYPES.join();
const MOST_BYTES = 200_000;
const SMALLEST_SIDE = 16;
/** The longest side and the type, best first. A browser that cannot write WebP gives PNG. */
const TRIES = [
  [512, "image/png"],
  [512, "image/webp"],
  [320, "image/webp"],
  [192, "image/png"],
] as const;

export interface Picture {
  canvas: HTMLCanvasElement;
  base64: string;
}

const refusal = (why: string) => new ApiError(422, "invalid_field", why, "logo");

export async function asLogo(file: File): Promise<Picture> {
  const image = TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => null));
  if (!image) throw refusal("Choose a PNG, JPEG or WebP picture.");
  for (const [side, type] of TRIES) {
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
    if (Math.min(width, height) < SMALLEST_SIDE) break;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(image, 0, 0, width, height);
    const base64 = canvas.toDataURL(type, 0.9).split(",")[1] ?? "";
    if (base64.length * 0.75 <= MOST_BYTES) return { canvas, base64 };
  }
  throw refusal("That picture is too small or too narrow for a logo.");
}
