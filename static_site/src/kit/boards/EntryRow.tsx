import type { Schemas } from "../api.ts";
import { figure, scoreIn } from "../format.ts";
import { WatchLink } from "../replays/WatchLink.tsx";
import { AsideLink } from "../ui/AsideLink.tsx";
import { Banner } from "../ui/Banner.tsx";
import { MEDALS } from "./champions.ts";

interface Props {
  entry: Omit<Schemas["BoardEntry"], "achieved_at">;
  game: string;
  watchable: boolean;
  unit?: string;
  ofClub?: boolean;
}

/** One row of any board. Where it is narrow, only the name gives way. */
export function EntryRow({ entry, game, watchable, unit, ofClub }: Props) {
  const { rank, name, house, score, run, me } = entry;
  const [shown, unitName] = scoreIn(unit, score);
  return (
    <li
      aria-current={me}
      className={`flex h-10 short:h-8 items-center gap-1.5 rounded-md px-2 sm:gap-2.5 ${me ? "bg-gold/15 text-gold" : "bg-white/5"}`}
    >
      <span
        className={`min-w-5 shrink-0 text-right font-semibold tabular-nums sm:min-w-7 ${MEDALS[rank - 1] ?? "text-dim"}`}
      >
        {figure(rank)}
      </span>
      <Banner house={house} className="h-7" />
      <span className="mr-auto flex min-w-0 items-center font-semibold">
        {ofClub ? (
          <bdi translate="no" className="truncate">
            {name}
          </bdi>
        ) : (
          <AsideLink
            href={`/players/${name}`}
            translate="no"
            className="truncate py-1 hover:underline"
          >
            {name}
          </AsideLink>
        )}
        {me && (
          <span role="img" aria-label="you" className="whitespace-pre">
            {" ★"}
          </span>
        )}
      </span>
      <span className="whitespace-nowrap tabular-nums">
        {shown}
        {unitName && <span className="text-xs text-dim"> {unitName}</span>}
      </span>
      {watchable && <WatchLink game={game} run={run} what={name} className="size-9 short:h-8" />}
    </li>
  );
}
