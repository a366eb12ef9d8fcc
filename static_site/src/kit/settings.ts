import { keep, recall } from "./storage.ts";
import { Store } from "./store.ts";

export interface Settings {
  muted: boolean;
  /** Volumes run from 0 to 1. */
  music: number;
  effects: number;
  screenShake: boolean;
  reducedMotion: boolean;
}

function defaults(): Settings {
  const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
  return { muted: false, music: 0.6, effects: 0.8, screenShake: true, reducedMotion };
}

/** Only what the player chose is stored, so the rest keeps following the system. */
function chosen(): Partial<Settings> {
  const usual: Record<string, unknown> = { ...defaults() };
  const saved = Object.entries(recall("settings") ?? {});
  return Object.fromEntries(saved.filter(([name, value]) => typeof value === typeof usual[name]));
}

export const settings = new Store<Settings>({ ...defaults(), ...chosen() });

export function changeSettings(change: Partial<Settings>): void {
  keep("settings", { ...chosen(), ...change });
  settings.set({ ...settings.get(), ...change });
}
