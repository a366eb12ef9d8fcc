/** The list that is being made, which the browser keeps through a reload or a login. */
import { useState } from "react";
import { keep, recall } from "../../../kit/storage.ts";
import type { Layout } from "./api.ts";

const KEY = "cybertyper.list-draft";

export const LAYOUTS: Record<Layout, string> = {
  auto: "Guess",
  lines: "Lines",
  cells: "Cells",
  words: "Words",
  first_column: "First column",
};

export interface Draft {
  title: string;
  text: string;
  layout: Layout;
}

export const BLANK: Draft = { title: "", text: "", layout: "auto" };

export function recallDraft(): Draft {
  const { title, text, layout } = Object(recall(KEY));
  const sound = typeof title === "string" && typeof text === "string" && layout in LAYOUTS;
  return sound ? { title, text, layout } : BLANK;
}

export const keepDraft = (draft: Draft) => keep(KEY, draft);

export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(recallDraft);
  function change(changes: Partial<Draft>) {
    setDraft((before) => {
      const after = { ...before, ...changes };
      keepDraft(after);
      return after;
    });
  }
  return [draft, change];
}

/** Returns where a line, counted from 1, starts and ends in the text. */
export function spanOfLine(text: string, line: number): [number, number] {
  const lines = text.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  return [start, start + (lines[line - 1]?.length ?? 0)];
}
