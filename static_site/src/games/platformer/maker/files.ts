/** Importing and exporting the stage file. The server reads it, so that there is one reader. */
import { ApiError, hasCode } from "../../../kit/api.ts";
import { base64Of } from "../../../kit/base64.ts";
import { server } from "./api.ts";
import { type Drawing, textOf, titleOf } from "./drawing.ts";

const LARGEST_FILE_BYTES = 64_000;

/** Makes a new draft of a file, and gives its id. */
export async function importFile(file: File): Promise<string> {
  const refusal = (cause: string) => new ApiError(422, "bad_file", `${file.name}: ${cause}`);
  if (file.size > LARGEST_FILE_BYTES) throw refusal("this is too large to be a stage file.");
  const bytes = await base64Of(file).catch(() => {
    throw refusal("this could not be opened.");
  });
  try {
    return (await server.import(bytes)).id;
  } catch (error) {
    throw hasCode(error, "invalid_field") ? refusal(error.message) : error;
  }
}

/** Gives a name such as `4-1-lava-castle.txt`, so that a maker can tell their files apart. */
export function fileNameOf(drawing: Drawing, stage: string): string {
  const words =
    titleOf(drawing)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[stage, ...words].join("-")}.txt`;
}

export function exportFile(drawing: Drawing, stage: string): void {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(textOf(drawing, stage))}`;
  Object.assign(document.createElement("a"), {
    href,
    download: fileNameOf(drawing, stage),
  }).click();
}
