import { Keyboard } from "lucide-react";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { offline } from "../../../kit/offline.ts";
import { useApi } from "../../../kit/query.ts";
import { useStocked } from "../../../kit/stock.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { OfflineNote } from "../../../kit/ui/OfflineNote.tsx";
import { fetchReplay, type StageId, type StageInfo } from "../api.ts";
import { openBestRace, openSession, type StageSession } from "../campaign.ts";
import { chosenKeys } from "../keys.ts";
import { OPEN_STAGES, offlineListing } from "../offline.ts";
import { GEM } from "../render/bestiary.ts";
import { LOOKS } from "../render/looks.ts";
import { MEDALS, medalFor } from "../times.ts";
import { Entrances } from "./Entrances.tsx";
import { Icon } from "./Icon.tsx";
import { KeysDialog } from "./KeysDialog.tsx";
import { LeaderboardButton } from "./Leaderboard.tsx";
import { Medal } from "./Medal.tsx";
import { StageCard } from "./StageCard.tsx";

interface Props {
  assist: boolean;
  onAssist(assist: boolean): void;
  onStarted(session: StageSession): void;
}

export function StageSelect({ assist, onAssist, onStarted }: Props) {
  const [remapping, setRemapping] = useState(false);
  const { notice } = useStore(chosenKeys);
  const listing = useApi("/api/platformer/stages");
  const open = listing.value?.stages.filter(({ locked }) => !locked).length;
  useStocked(OPEN_STAGES, open, (stages) => stages.length >= (open ?? 0));
  const kept = useStore(offline) ? offlineListing() : undefined;
  return (
    <div className="panel grid w-[min(66rem,100%)] grid-cols-1 gap-3 max-sm:p-3 short:gap-2 short:py-2">
      <div className="flex flex-wrap items-center justify-center gap-x-6 gap-y-2 sm:justify-between">
        <h1 className="outlined font-display text-gold lg:text-xl">Choose a stage</h1>
        {listing.value && <Tally stages={listing.value.stages} />}
      </div>
      <OfflineNote>
        {kept
          ? "You are offline, so runs are unranked and open no new stage."
          : "Open this game once with a network, and it will play without one."}
      </OfflineNote>
      <Loaded
        from={
          kept && !listing.value ? { value: { stages: kept }, reload: listing.reload } : listing
        }
      >
        {({ stages }) => <Worlds stages={stages} assist={assist} onStarted={onStarted} />}
      </Loaded>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <label className="mr-auto flex min-h-11 items-center gap-2">
          <input
            type="checkbox"
            className="size-5"
            checked={assist}
            onChange={(event) => onAssist(event.target.checked)}
          />
          Assist: slower, endless lives, unranked
        </label>
        <button type="button" className="button" onClick={() => setRemapping(true)}>
          <Keyboard size={16} aria-hidden />
          Keys
        </button>
        <LeaderboardButton />
      </div>
      {notice && <p className="text-sm text-gold">{notice}</p>}
      {/* A phone's map is several screens tall, so there these stay in view. */}
      <Entrances className="justify-around border-edge bg-panel max-sm:sticky max-sm:-bottom-3 max-sm:z-10 max-sm:-mx-3 max-sm:-mb-3 max-sm:border-t-2 max-sm:py-1 max-sm:*:flex-col sm:-my-2 sm:justify-center sm:gap-x-8" />
      {remapping && <KeysDialog onClose={() => setRemapping(false)} />}
    </div>
  );
}

function Tally({ stages }: { stages: StageInfo[] }) {
  const won = stages.map(({ trial }) => medalFor(trial.best, trial.medals));
  return (
    <p className="flex items-center gap-4 font-display text-xs *:flex *:items-center *:gap-1.5">
      {MEDALS.map((medal) => (
        <span key={medal}>
          <Medal of={medal} />
          {won.filter((each) => each === medal).length}
        </span>
      ))}
      <span>
        <span role="img" aria-label="Secrets">
          <Icon of={GEM} />
        </span>
        {stages.filter((stage) => stage.secret_found).length}/{stages.length}
      </span>
    </p>
  );
}

const worldOf = ({ id }: StageInfo) => id.split("-")[0];

/** Each world is a row of its stages, joined by a pipe. */
function Worlds({ stages, assist, onStarted }: Omit<Props, "onAssist"> & { stages: StageInfo[] }) {
  const [picked, setPicked] = useState<StageId | null>(null);
  const starter = useAction();
  const map = useRef<HTMLDivElement>(null);
  const upNext = stages.find(({ locked, cleared }) => !locked && !cleared);
  useEffect(() => {
    map.current?.querySelector("[data-up-next]")?.scrollIntoView({ block: "nearest" });
  }, []);

  function play(stage: StageId, open: () => Promise<StageSession>) {
    void starter.run(() => {
      setPicked(stage);
      return open();
    }, onStarted);
  }
  async function race(stage: StageId, run: string, by: "score" | "time") {
    return (by === "time" ? openBestRace : openSession)(stage, assist, await fetchReplay(run));
  }

  return (
    <div ref={map} className="grid grid-cols-1 gap-3">
      {[...new Set(stages.map(worldOf))].map((world) => {
        const own = stages.filter((stage) => worldOf(stage) === world);
        const [light, middle, dark] = LOOKS[own[0]?.look ?? "meadow"].turf;
        const colours = { "--light": light, "--middle": middle, "--dark": dark } as CSSProperties;
        return (
          <section key={world} className="world" style={colours}>
            <h2 className="world-sign">
              <span className="flex items-center gap-2 bg-night p-1.5 sm:flex-col">
                World <span className="text-base leading-none text-gold sm:text-2xl">{world}</span>
              </span>
            </h2>
            <ul className="world-stages">
              {own.map((stage) => (
                <li key={stage.id} data-locked={stage.locked || undefined}>
                  <StageCard
                    stage={stage}
                    upNext={stage === upNext}
                    busy={starter.busy && stage.id === picked}
                    onPlay={() => play(stage.id, () => openSession(stage.id, assist))}
                    onRace={(run, by) => play(stage.id, () => race(stage.id, run, by))}
                  />
                  {stage.id === picked && <Failure of={starter} className="bg-night text-sm" />}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
