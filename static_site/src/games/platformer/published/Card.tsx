import { Flag, Gamepad2, Heart } from "lucide-react";
import { Link } from "wouter";
import { useListing } from "../../../kit/arcade.ts";
import type { Creation } from "../../../kit/creations/creation.ts";
import { figure } from "../../../kit/format.ts";
import { timeOf } from "../times.ts";
import { StagePicture } from "../ui/StagePicture.tsx";
import { BROWSER, detailsOf, pageOf } from "./api.ts";

export const DIFFICULTIES = {
  easy: ["Easy", "bg-[#8cf06a]"],
  normal: ["Normal", "bg-[#7fd0ff]"],
  hard: ["Hard", "bg-[#ffb04a]"],
  expert: ["Expert", "bg-[#ff8fa8]"],
} as const;

/** Rounded down, but never to 0 for a stage that someone has cleared. */
export function clearRate({ plays, clears }: Creation): string {
  if (!plays) return "–";
  const share = Math.floor((clears * 100) / plays);
  return clears && !share ? "<1%" : `${share}%`;
}

/** A stage's picture, with its labels. */
export function Portrait({ creation }: { creation: Creation }) {
  const { difficulty, official, mine, hidden_because } = creation;
  const listed = useListing() && creation.listed;
  const [rating, colour] = difficulty ? DIFFICULTIES[difficulty] : [];
  return (
    <div className="relative">
      <StagePicture stage={detailsOf(creation)} />
      <p className="absolute inset-x-1.5 top-1.5 flex flex-wrap gap-1">
        {official && <span className="shared-tag bg-gold">Arcade's own</span>}
        {mine && (hidden_because || !listed) && (
          <span className="shared-tag bg-ink">{hidden_because ? "Hidden" : "Unlisted"}</span>
        )}
        {rating && <span className={`shared-tag ml-auto ${colour}`}>{rating}</span>}
      </p>
    </div>
  );
}

/** Links to the author's other stages. */
export function Byline({ creation: { author, official } }: { creation: Creation }) {
  const search = new URLSearchParams(official ? { show: "official" } : { author });
  return (
    <span className="flex min-w-0 items-baseline gap-1 text-sm text-dim">
      by{" "}
      <Link
        href={`${BROWSER}?${search}`}
        translate="no"
        className="relative z-1 truncate py-0.5 font-semibold text-ink underline hover:text-gold"
      >
        {author}
      </Link>
    </span>
  );
}

export function Card({ creation }: { creation: Creation }) {
  const counts = [
    ["Plays", Gamepad2, figure(creation.plays), "text-[#7fd0ff]"],
    ["Clear rate", Flag, clearRate(creation), "text-cyan"],
    [
      "Favourites",
      Heart,
      figure(creation.favourites),
      `text-pink ${creation.favourite ? "fill-pink" : ""}`,
    ],
  ] as const;
  return (
    <article className="shared-card">
      <Portrait creation={creation} />
      <div className="grid grid-cols-1 content-between gap-1 p-2">
        <h2 translate="no" className="shared-title text-[10px] sm:text-[11px]">
          <Link href={pageOf(creation.id)} className="after:absolute after:inset-0">
            {creation.title}
          </Link>
        </h2>
        <Byline creation={creation} />
        <p className="flex flex-wrap items-center gap-x-2.5 text-sm tabular-nums">
          {counts.map(([label, Glyph, count, colour]) => (
            <span key={label} className="flex items-center gap-1">
              <Glyph size={14} role="img" aria-label={label} className={colour} />
              {count}
            </span>
          ))}
          <span className="ml-auto text-dim max-sm:hidden">
            <span className="sr-only">Its author's time: </span>
            {timeOf(detailsOf(creation).ticks)}
          </span>
        </p>
      </div>
    </article>
  );
}
