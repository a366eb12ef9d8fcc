/** The stage that is being made, and its stage file. */
import type { Schemas } from "../../../kit/api.ts";
import { ROWS } from "../rules/tuning.ts";

export type Drawing = Schemas["Drawing"];

export const LONGEST_TITLE = 24;
export const LONGEST_HINT = 90;
/** A file's sections are this wide, so that it can be read in a text editor. */
const SECTION_COLUMNS = 80;

const STARTER_ROWS = [
  ".................ooo....................",
  "........B?B.............................",
  "........................................",
  "........................[]..............",
  "..@..........w..........[]..........F...",
  "#################...####################",
  "#################...####################",
];

export const STARTER: Drawing = {
  title: "My stage",
  look: "meadow",
  music: "sunny",
  hint: "",
  seconds: 120,
  rows: [...Array(ROWS - STARTER_ROWS.length).fill(".".repeat(40)), ...STARTER_ROWS],
};

export const widthOf = (rows: string[]): number => rows[0]?.length ?? 0;

const oneLine = (text: string) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();

export const titleOf = ({ title }: Drawing): string => oneLine(title) || "Untitled";

/** Writes the stage file. Only one for `seed/` needs a `stage`, such as 4-1. */
export function textOf(drawing: Drawing, stage?: string): string {
  const { look, music, seconds, hint, rows } = drawing;
  const settings = { stage, title: titleOf(drawing), look, music, seconds, hint: oneLine(hint) };
  const parts = [Object.entries(settings).flatMap(([name, is]) => (is ? `${name}: ${is}` : []))];
  for (let left = 0; left < widthOf(rows); left += SECTION_COLUMNS) {
    const section = rows.map((row) => row.slice(left, left + SECTION_COLUMNS));
    parts.push(section.slice(section.findIndex((row) => /[^.]/.test(row))));
  }
  return `${parts.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
