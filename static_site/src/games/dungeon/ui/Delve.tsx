/** A run on screen. */

import { useCallback, useRef, useState } from "react";
import { useMusic } from "../../../kit/music.ts";
import { keep, recall } from "../../../kit/storage.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { fetchPreview, type Run } from "../api.ts";
import { EXPLORING, FIGHTING } from "../sound.ts";
import { Alcove } from "./Alcove.tsx";
import { Choices, type Opened } from "./Choices.tsx";
import { ClassTable } from "./ClassTable.tsx";
import { Ending } from "./Ending.tsx";
import { HeroSheet, Scores, Vitals } from "./HeroSheet.tsx";
import { Log } from "./Log.tsx";
import { useNumberKeys } from "./Menu.tsx";
import { RoomView } from "./RoomView.tsx";
import { Trail } from "./Trail.tsx";
import { useDelve } from "./useDelve.ts";

const QUICK = "dungeon.quick";

export function Delve({ first }: { first: Run }) {
  const [quick, setQuick] = useState(recall(QUICK) === true);
  const [menu, setMenu] = useState<[version: number, opened: Opened]>([0, "room"]);
  const { run, scene, event, log, error, move, skip } = useDelve(first, quick);
  const opened = menu[0] === run.version ? menu[1] : "room";
  const setOpened = (next: Opened) => setMenu([run.version, next]);
  const place = useRef<HTMLDivElement>(null);
  function openItem(slot: number) {
    setOpened(slot);
    place.current?.scrollIntoView({ block: "nearest" });
  }
  function pointAt(what: "monster" | "item", at: number) {
    const meant = what === "item" ? `take:${at}` : `attack:${at}`;
    if (run.choices.some((choice) => choice.move === meant)) void move(meant);
  }
  useMusic(run.status !== "active" ? null : scene.phase === "combat" ? FIGHTING : EXPLORING);

  const choices = (
    <>
      <Failure of={{ error }} />
      {event ? (
        <Skip onSkip={skip} />
      ) : (
        <Choices key={run.version} run={run} opened={opened} onOpen={setOpened} onMove={move} />
      )}
    </>
  );
  if (scene.phase === "creation") {
    return (
      <Alcove>
        <ClassChoice run={run} />
        {choices}
      </Alcove>
    );
  }
  return (
    <div className="delve" data-version={run.version}>
      {run.status === "active" ? (
        <div className="flex min-h-0 flex-col gap-2 [grid-area:stage]">
          <Trail scene={scene} />
          <RoomView
            scene={scene}
            event={event}
            beat={log.length}
            onPoint={event ? undefined : pointAt}
          />
          <Vitals scene={scene} hero={run.hero} />
          <div ref={place} className="min-h-27 shrink-0 lg:min-h-42">
            {choices}
          </div>
        </div>
      ) : (
        <Ending run={run} />
      )}
      <Log events={log} />
      <HeroSheet hero={run.hero} scene={scene} onItem={openItem} />
      <label className="flex min-h-8 items-center gap-2 text-dim [grid-area:pace]">
        <input
          type="checkbox"
          className="size-5"
          checked={quick}
          onChange={({ target }) => {
            keep(QUICK, target.checked);
            setQuick(target.checked);
          }}
        />
        Always skip animations
      </label>
    </div>
  );
}

function Skip({ onSkip }: { onSkip(): void }) {
  useNumberKeys(onSkip);
  return (
    <button type="button" className="button w-full text-dim" onClick={onSkip}>
      Skip <span className="text-sm font-normal pointer-coarse:hidden">(any number)</span>
    </button>
  );
}

function ClassChoice({ run: { hero, events } }: { run: Run }) {
  const preview = useLoad(useCallback(() => fetchPreview(hero.stats), [hero.stats]));
  return (
    <>
      <h1 className="text-center font-display text-2xl text-gold">Choose a class</h1>
      <Scores stats={hero.stats} />
      <div role="log" className="text-center text-sm leading-tight text-dim">
        {events.map(({ text }, line) => (
          <p key={text} className="animate-rise" style={{ animationDelay: `${line * 0.15}s` }}>
            {text}
          </p>
        ))}
      </div>
      <Loaded from={preview}>{({ sheets }) => <ClassTable sheets={sheets} />}</Loaded>
    </>
  );
}
