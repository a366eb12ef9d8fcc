import type { Architecture } from "../pen.tsx";
import { cellars } from "./cellars.tsx";
import { crypt } from "./crypt.tsx";
import { halls } from "./halls.tsx";
import { lair } from "./lair.tsx";

export function architectureOf(depth: number): Architecture {
  return [cellars, crypt, halls, lair][depth - 1] ?? cellars;
}
