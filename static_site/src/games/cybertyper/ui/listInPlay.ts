import { createContext, type ReactNode, useContext } from "react";
import type { Mode } from "../rankings.ts";

/** A word list's part in the start, pause and result screens. */
export interface ListInPlay {
  id: string;
  title: string;
  boardOf(discipline: string): string;
  /** Takes the place of the game's title. */
  heading: ReactNode;
  /** Takes the place of the whole start screen, once the list cannot be played. */
  instead?: ReactNode;
  /** Chosen at first, in place of Classic. */
  mode?: Mode;
  /** Whether the key guide is on at first. */
  keyboard?: boolean;
  /** Goes on the result screen. */
  afterRun?: ReactNode;
}

export const ListContext = createContext<ListInPlay | undefined>(undefined);

/** Undefined on the arcade's own words. */
export const useListInPlay = () => useContext(ListContext);
