import { latest, useNumberKeys } from "../keys.ts";

/** Covers the choices during a playback. Its key keeps the meaning of the move that it follows. */
export function Skip({ onSkip }: { onSkip(): void }) {
  useNumberKeys(() => ({ meaning: latest.meaning, harmless: true, act: onSkip }));
  return (
    <button type="button" className="button absolute inset-0 size-full text-dim" onClick={onSkip}>
      Skip <span className="text-sm font-normal pointer-coarse:hidden">(any number)</span>
    </button>
  );
}
