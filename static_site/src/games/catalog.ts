/** The games of this arcade. A new one is a line here. */
import type { Cabinet } from "../kit/cabinet.ts";
import { cybertyper } from "./cybertyper/cabinet.tsx";
import { dungeon } from "./dungeon/cabinet.tsx";
import { empires } from "./empires/cabinet.tsx";
import { platformer } from "./platformer/cabinet.tsx";

export const GAMES: Cabinet[] = [cybertyper, platformer, empires, dungeon];
