/** Telling a stage's link or code from other things that are typed into the search field. */

const LINK = /\/platformer\/stage\/(\w{16})\b/;
const CODE = /^([a-z\d]{4})([\s-]?)([a-z\d]{4})$/i;

export function idInLink(text: string): string | undefined {
  return LINK.exec(text)?.[1];
}

/** Eight letters are more often a title ("Lava Cave"), unless a hyphen or a digit says otherwise. */
export function codeIn(typed: string): { code: string; likely: boolean } | undefined {
  // An input method for Chinese or Japanese writes wide letters, and a long vowel for the hyphen.
  const text = typed.normalize("NFKC").replace(/[\p{Dash}ー]/gu, "-");
  const [, first, between, second] = CODE.exec(text.trim()) ?? [];
  if (!first) return undefined;
  return { code: `${first}-${second}`.toUpperCase(), likely: between === "-" || /\d/.test(text) };
}
