/** Arabic, Persian and full-width digits, whose code points end in their values. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g;

/** The whole number in a field, by its digits alone. A phone's keypad types its own language's. */
export function typedAmount(text: string): number {
  const plain = text.replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
  return Number(plain.replace(/\D/g, ""));
}
