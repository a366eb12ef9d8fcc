/** One featured creation in the hall. It fills a box whose size the hall has set already. */
import { Play } from "lucide-react";
import { type CSSProperties, Suspense } from "react";
import { Link } from "wouter";
import type { Cabinet } from "../kit/cabinet.ts";
import type { Creation } from "../kit/creations/creation.ts";
import { plural } from "../kit/format.ts";
import { Crashed } from "./Crashed.tsx";

export default function FeaturedCard(props: { creation: Creation; games: Cabinet[] }) {
  const { creation } = props;
  const game = props.games.find(({ creations }) => creations?.[creation.kind]);
  const kind = game?.creations?.[creation.kind];
  if (!game || !kind) return null;
  const still = game.still && <img src={game.still} alt="" className="object-cover" />;
  return (
    <Link
      href={`${kind.path}/${creation.id}${kind.playQuery ?? ""}`}
      style={{ "--trim": game.glow[0], "--lamp": game.glow[1] } as CSSProperties}
      className="group @container block h-full overflow-hidden rounded-xl border border-(--trim) bg-panel transition hover:-translate-y-0.5 hover:shadow-[0_0_26px_-4px_var(--trim)]"
    >
      <div className="flex h-full sm:flex-col @xl:flex-row">
        <div
          aria-hidden
          className="relative shrink-0 basis-2/5 overflow-hidden bg-night *:absolute *:size-full sm:basis-3/5 @xl:basis-1/2"
        >
          <Crashed instead={still}>
            <Suspense>{kind.Picture ? <kind.Picture creation={creation} /> : still}</Suspense>
          </Crashed>
        </div>
        <div className="flex min-w-0 flex-1 items-center gap-2 px-3 @xl:flex-col @xl:items-start @xl:justify-center @xl:gap-5 @xl:px-7">
          <div className="grid max-w-full min-w-0 grow grid-cols-1 @xl:grow-0 @xl:gap-1">
            <span className="truncate text-xs font-semibold text-(--lamp) first-letter:uppercase @xl:text-sm">
              {kind.noun} · {game.title}
            </span>
            <bdi
              translate="no"
              className="line-clamp-2 font-display leading-tight font-bold wrap-anywhere @xl:text-2xl"
            >
              {creation.title}
            </bdi>
            <span className="truncate text-sm text-dim">
              by <bdi translate="no">{creation.author}</bdi>
              {creation.plays > 0 && ` · ${plural(creation.plays, "play")}`}
            </span>
          </div>
          <span className="flex h-10 min-w-10 shrink-0 items-center justify-center gap-2 rounded-full bg-(--lamp) font-display font-black tracking-widest text-night uppercase shadow-[0_0_18px_-2px_var(--lamp)] transition group-hover:scale-108 @xl:px-6">
            <Play size={18} className="fill-current" aria-hidden />
            <span className="sr-only @xl:not-sr-only">Play</span>
          </span>
        </div>
      </div>
    </Link>
  );
}
