import type { RaceMode } from "./api.ts";

interface Props {
  of: {
    mode?: RaceMode;
    level: number;
    seconds?: number | null;
    list?: string | null;
    list_title?: string | null;
  };
}

/** What a race plays: its mode, and its words. */
export function RaceTerms({ of: { mode, level, seconds, list, list_title } }: Props) {
  return (
    <p className="race-contest">
      <b>{mode === "sprint" ? `Sprint, ${seconds} s` : `Overdrive, level ${level}`}</b>
      {list_title && (
        <bdi translate="no" className="text-gold">
          {list_title}
        </bdi>
      )}
      {list && !list_title && <span className="text-alarm">Its word list has gone</span>}
    </p>
  );
}
