/** The name and level that this browser last played with. */
import { useState } from "react";
import { useMember, visit } from "../../kit/account.ts";
import { offline } from "../../kit/offline.ts";
import { keep, recall } from "../../kit/storage.ts";
import { useStore } from "../../kit/store.ts";
import { LEVELS, type LevelNumber } from "./rules/tuning.ts";

const SLOT = "cybertyper.last";

interface Remembered {
  name: string;
  level: LevelNumber | null;
}

export function remember({ name, level }: Remembered): void {
  // Offline, nobody knows whose name it is.
  if (offline.get() && !visit.get()) return;
  const player = visit.get()?.player;
  const member = player?.guest === false ? player : null;
  keep(SLOT, { name, level, member: member?.id ?? null, nickname: member?.nickname });
}

/** A name goes only to the member who gave it, or from guest to guest. A member's default is their own. */
export function useRemembered(): Remembered {
  const member = useMember();
  const [last] = useState(() => Object(recall(SLOT)));
  const [away, known] = [useStore(offline), useStore(visit)];
  // One from before a change of nickname gives way to the new nickname.
  const renamed = last.nickname !== undefined && last.nickname !== member?.nickname;
  const theirs = last.member === (member?.id ?? null) && typeof last.name === "string" && !renamed;
  return {
    name: theirs ? last.name : (member?.nickname ?? (away && !known ? "Guest" : "")),
    level: typeof last.level === "number" && last.level in LEVELS ? last.level : null,
  };
}
