/** The twin of `operations/accents.py`, which refuses what this would have lightened. */
const PANEL = "#130d28";
const LEAST_CONTRAST = 5.5;

const partsOf = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = partsOf(colour)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour, with as little white mixed in as gives it enough contrast. */
export function readable(colour: string): string {
  for (let white = 0; ; white++) {
    const parts = partsOf(colour).map((part) => part + Math.floor(((255 - part) * white) / 100));
    const mix = `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    if ((luminance(mix) + 0.05) / (luminance(PANEL) + 0.05) >= LEAST_CONTRAST) return mix;
  }
}
