/** A published stage between runs: its picture, figures, ways to play and board. */
import { ArrowLeft, Eye, Ghost, Play } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { hasCode } from "../../../kit/api.ts";
import { Board } from "../../../kit/boards/Board.tsx";
import { reloadScreen } from "../../../kit/cache.ts";
import { Deletion, Listing } from "../../../kit/creations/AuthorControls.tsx";
import { FavouriteButton } from "../../../kit/creations/FavouriteButton.tsx";
import { ReportButton } from "../../../kit/creations/ReportButton.tsx";
import { figure } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { PersonalBest } from "../splits.ts";
import { timeOf } from "../times.ts";
import { BROWSER, openRace, openRun, type Published, type SharedSession } from "./api.ts";
import { Byline, clearRate, Portrait } from "./Card.tsx";
import { FallMap } from "./FallMap.tsx";
import { ShareStage } from "./ShareStage.tsx";

interface Props {
  published: Published;
  onStarted(session: SharedSession): void;
}

export function Overview({ published, onStarted }: Props) {
  const [, navigate] = useLocation();
  const { creation, stage, board, author_ticks, best_ticks } = published;
  const about = { creation, noun: "stage" };
  const figures = {
    Plays: figure(creation.plays),
    "Clear rate": clearRate(creation),
    [creation.official ? "Bot's time" : "Author's time"]: timeOf(author_ticks),
    "Your best": best_ticks ? timeOf(best_ticks) : "–",
  };
  return (
    <>
      <div className="flex items-center gap-3">
        <Link href={BROWSER} aria-label="Shared stages" className="button px-2.5">
          <ArrowLeft size={18} aria-hidden />
        </Link>
        <div className="grid min-w-0 grid-cols-1">
          <h1 translate="no" className="shared-title outlined text-sm sm:text-2xl short:text-base">
            {creation.title}
          </h1>
          <Byline creation={creation} />
        </div>
      </div>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 short:gap-3">
        <div className="h-fit border-3 border-ink bg-night">
          <Portrait creation={creation} />
          {stage.hint && <p className="px-3 py-2 text-sm wrap-anywhere">{stage.hint}</p>}
        </div>
        <div className="grid grid-cols-1 content-start gap-3">
          <Starters published={published} onStarted={onStarted} />
          <dl className="grid grid-cols-2 gap-1.5 text-center">
            {Object.entries(figures).map(([label, value]) => (
              <div key={label} className="bg-night/70 py-1.5">
                <dt className="text-xs text-dim">{label}</dt>
                <dd className="font-display text-sm">{value}</dd>
              </div>
            ))}
          </dl>
        </div>
        <section className="shared-well">
          <h2 className="font-display text-xs text-gold">Fastest times</h2>
          <Board id={board} />
        </section>
        <section className="shared-well shared-small">
          <h2 className="font-display text-xs text-gold">Pass it on</h2>
          <ShareStage published={published} />
          <div className="flex flex-wrap items-center gap-2">
            <FavouriteButton creation={creation} />
            <span className="mr-auto text-sm text-dim">
              <span className="sr-only">Favourites: </span>
              {figure(creation.favourites)}
            </span>
            {!creation.mine && <ReportButton {...about} />}
          </div>
          {creation.mine && (
            <>
              <Listing {...about} />
              <Deletion
                {...about}
                verb="Withdraw"
                takes="its link, its code and its board"
                onDeleted={() => navigate(`${BROWSER}?show=mine`, { replace: true })}
              />
            </>
          )}
        </section>
      </div>
      {creation.mine && <FallMap published={published} />}
    </>
  );
}

function Starters({ published: { id, creation, best_ticks }, onStarted }: Props) {
  const starter = useAction();
  const [assist, setAssist] = useState(false);
  const best = () => new PersonalBest(best_ticks);
  const race = (run: string) => starter.run(() => openRace(id, assist, run, best()), onStarted);
  const play = () => starter.run(() => openRun(id, assist, { best: best() }), onStarted);
  usePlayLink(play);
  const rival = useRival(id);
  const missing = hasCode(starter.error, "no_replay") || hasCode(starter.error, "unknown_creation");
  useEffect(() => {
    // The stage may have been withdrawn since the page was opened, which the page then says.
    if (missing) reloadScreen();
  }, [missing]);
  return (
    <div className="grid grid-cols-[1fr_auto] gap-2.5">
      {rival && (
        <button
          type="button"
          className="button button-main col-span-2 min-h-14 wrap-anywhere"
          aria-busy={starter.busy}
          onClick={() => race(rival.run)}
        >
          <Ghost size={18} className="shrink-0" aria-hidden />
          <span>
            Race <span translate="no">{rival.name}</span>
          </span>
        </button>
      )}
      <button
        type="button"
        className={`button col-span-2 ${rival ? "" : "button-main min-h-14 text-base"}`}
        aria-busy={starter.busy}
        onClick={play}
      >
        <Play size={18} className="fill-current" aria-hidden /> Play
      </button>
      {!creation.hidden_because && (
        <>
          <button
            type="button"
            className="button px-1.5 max-lg:text-[10px]"
            onClick={() => race(id)}
          >
            <Ghost size={18} className="shrink-0" aria-hidden />
            Race the {creation.official ? "bot" : "author"}
          </button>
          <Link href={`/platformer/watch/${id}`} className="button px-2 max-lg:text-[10px]">
            <Eye size={18} aria-hidden /> Watch
          </Link>
        </>
      )}
      <label className="col-span-2 flex min-h-8 items-center gap-2 text-sm text-dim">
        <input
          type="checkbox"
          className="size-5 accent-cyan"
          checked={assist}
          onChange={(event) => setAssist(event.target.checked)}
        />
        Assist: endless lives, and no rank
      </label>
      <Failure of={starter} className="col-span-2" />
    </div>
  );
}

/** Follows the hall's Play. The query is given up, so that Quit, Back or a reload starts no run. */
function usePlayLink(play: () => void): void {
  const [search, setSearch] = useSearchParams();
  const followed = search.has("play");
  const begin = useEffectEvent(() => {
    setSearch({}, { replace: true });
    play();
  });
  useEffect(() => {
    if (followed) begin();
  }, [followed]);
}

/** Gives the run that "Race this ghost" has put in the address, if it is one of this stage. */
function useRival(stageId: string) {
  const run_id = useSearchParams()[0].get("ghost") ?? "";
  const { about } =
    useApi(run_id ? "/api/platformer/replays/{run_id}" : null, {
      params: { path: { run_id } },
      options: { fixed: true },
    }).value ?? {};
  return about?.variant === `stage:${stageId}` ? about : undefined;
}
