/** What a contest is, how it stands for the reader, and the way into it. */
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Schemas } from "../../../kit/api.ts";
import { playContest } from "../../../kit/contests/links.ts";
import { canStart } from "../../../kit/contests/tries.ts";
import { plural } from "../../../kit/format.ts";
import { useGameNamed } from "../../games.ts";
import { Written } from "../../parts.tsx";
import { fromNow } from "../times.ts";

export type Contest = Schemas["Contest"];

const STATE_COLOURS = { open: "text-lime", upcoming: "text-cyan", over: "text-dim" };

export const placesLabel = ({ state, counting }: Contest) =>
  state === "over" && !counting ? "Final places" : "Standings";

function timing({ state, counting, starts_at, ends_at, next_starts_at, now }: Contest): string {
  const when = (moment: string) => fromNow(moment, Date.parse(now));
  if (state === "upcoming") return `Starts ${when(starts_at)}`;
  if (state === "open") return `Live · ends ${when(ends_at)}`;
  if (counting) return `Ended ${when(ends_at)} · counting the last scores`;
  return `Ended ${when(ends_at)}${next_starts_at ? ` · again ${when(next_starts_at)}` : ""}`;
}

function ownPart({ state, counting, tries, me, placed, repeating }: Contest): string {
  const left = state === "open" ? me.tries_left : null;
  const parts = [
    me.place && `You ${state === "over" && !counting ? "came" : "are"} #${me.place} of ${placed}`,
    left !== null
      ? `${left ? plural(left, "try", "tries") : "No tries"} left`
      : tries && plural(tries, "try", "tries"),
    repeating && "Every week",
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Summary({ contest, title }: { contest: Contest; title: ReactNode }) {
  const game = useGameNamed()(contest.game);
  const startable = canStart(contest);
  // In a game that saves its runs, the last try may still be under way.
  const resumable = Boolean(game?.resume) && contest.state === "open" && contest.playable;
  const verb = startable ? "Play" : "Open";
  const details = contest.details.filter((each) => each !== contest.title);
  return (
    <div className="flex flex-wrap items-center gap-3">
      {game?.still && (
        <img src={game.still} alt="" className="size-20 shrink-0 rounded-lg object-cover sm:w-28" />
      )}
      <div className="min-w-0 flex-1 basis-44">
        <p className={`text-sm font-semibold ${STATE_COLOURS[contest.state]}`}>{timing(contest)}</p>
        {title}
        <p className="text-sm text-dim">
          <Written>{[game?.title, ...details].filter(Boolean).join(" · ")}</Written>
        </p>
        <p className="text-sm text-gold empty:hidden">{ownPart(contest)}</p>
      </div>
      {(startable || resumable) && (
        <Link
          href={playContest(contest.game, contest.club_id, contest.id)}
          aria-label={`${verb} ${contest.title}`}
          className={`button px-6 max-sm:w-full ${startable ? "button-main" : ""}`}
        >
          <Play size={16} aria-hidden />
          {verb}
        </Link>
      )}
    </div>
  );
}
