/** A file's bytes as they are, for the server to decode. */
export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1) ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
