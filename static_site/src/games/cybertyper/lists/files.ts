/** From a picked file to its text. The server decodes it, since it knows the encodings. */
import { ApiError } from "../../../kit/api.ts";
import { base64Of } from "../../../kit/base64.ts";
import { fetchPreview } from "./api.ts";

/** As base64, this much fits a request of 2 MB. */
const LARGEST_FILE_BYTES = 1_500_000;

export interface Opened {
  name: string;
  text: string;
  /** About the file as a whole, such as how its accents were read. */
  note?: string;
}

export async function openFile(file: File): Promise<Opened> {
  const refusal = (cause: string) => new ApiError(422, "bad_file", `${file.name}: ${cause}`);
  if (file.size > LARGEST_FILE_BYTES) throw refusal("a file may have up to 1.5 MB.");
  const encoded = await base64Of(file).catch(() => {
    throw refusal("this could not be opened.");
  });
  const { text, notes, mistakes } = await fetchPreview({ file: encoded });
  if (!text?.trim()) throw refusal(mistakes[0]?.text.replace(/^Line 1: /, "") ?? "it is empty.");
  return { name: file.name, text, note: notes[0]?.line === null ? notes[0].text : undefined };
}
