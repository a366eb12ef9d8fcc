/** Copying text, also on a plain-HTTP page, where the browser offers no clipboard. */

/** Puts the text on the clipboard, and says whether that worked. Call it from a press. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** The text is handed over in the event, so neither the focus nor the selection moves. */
function copyByCommand(text: string): boolean {
  let handed = false;
  function hand(event: ClipboardEvent) {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    handed = Boolean(event.clipboardData);
  }
  // Safari enables the command with nothing selected only if `beforecopy` is cancelled.
  const enable = (event: Event) => event.preventDefault();
  document.addEventListener("beforecopy", enable);
  document.addEventListener("copy", hand);
  try {
    return document.execCommand("copy") && handed;
  } finally {
    document.removeEventListener("beforecopy", enable);
    document.removeEventListener("copy", hand);
  }
}
