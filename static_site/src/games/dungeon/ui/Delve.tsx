/** A run on screen. */

import { ArrowLeft } from "lucide-react";
import { useRef, useState } from "react";
import { Link } from "wouter";
import { useSettling } from "../../../kit/guard.ts";
import { useMusic } from "../../../kit/music.ts";
import { keep, recall } from "../../../kit/storage.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import type { Monster, Run } from "../api.ts";
import { type Aim, withVerb } from "../fightKeys.ts";
import { songFor } from "../songs.ts";
import { BoonStrip } from "./Boons.tsx";
import { Choices, type Opened } from "./Choices.tsx";
import { ClassChoice } from "./ClassChoice.tsx";
import { DailyTag } from "./DailyTag.tsx";
import { DuelTag } from "./DuelTag.tsx";
import { Ending } from "./Ending.tsx";
import { HelpButton } from "./Help.tsx";
import { HeroSheet, Vitals } from "./HeroSheet.tsx";
import { IntentDialog } from "./IntentDialog.tsx";
import { Log } from "./Log.tsx";
import { type Pointed, RoomView } from "./RoomView.tsx";
import { Skip } from "./Skip.tsx";
import { TierTag } from "./TierTag.tsx";
import { Trail } from "./Trail.tsx";
import { useDelve } from "./useDelve.ts";

const QUICK = "dungeon.quick";

export function Delve({ saved, onSaved }: { saved: Run; onSaved(run: Run): void }) {
  const [quick, setQuick] = useState(recall(QUICK) === true);
  const [menu, setMenu] = useState<[version: number, opened: Opened]>([0, "room"]);
  const delve = useDelve(saved, onSaved, quick);
  const { run, scene, event, log } = delve;
  const [aimed, setAim] = useState<Aim | null>(null);
  const aim = aimed && withVerb(run.choices, aimed).length > 0 ? aimed : null;
  function move(chosen: string, byKey = false) {
    setAim(null);
    delve.move(chosen, byKey);
  }
  const [explained, explain] = useState<Monster | null>(null);
  const settling = useSettling(run.version) && delve.cameByItself;
  const opened = menu[0] === run.version ? menu[1] : "room";
  const setOpened = (next: Opened) => setMenu([run.version, next]);
  const place = useRef<HTMLDivElement>(null);
  function openItem(slot: number) {
    setOpened(slot);
    place.current?.scrollIntoView({ block: "nearest" });
  }
  const sheet = useRef<HTMLElement>(null);
  function openSheet() {
    sheet.current?.focus({ preventScroll: true });
    sheet.current?.scrollIntoView();
  }
  function pointAt(what: Pointed, at: number) {
    const verbs = {
      monster: [aim ?? "attack"],
      item: ["take", "swap"],
      door: ["door"],
      offer: ["perk", "relic"],
    }[what];
    const meant = run.choices.find((choice) =>
      verbs.some((verb) => choice.move === `${verb}:${at}`),
    );
    if (meant && !settling) move(meant.move);
  }
  useMusic(run.status === "active" ? songFor(scene) : null);

  const choices = (
    <div ref={place} className="delve-choices">
      <Failure of={delve} className="text-sm leading-tight" />
      <div className="relative" aria-busy={delve.busy} data-settling={settling}>
        <Choices
          key={`${run.version} ${opened}`}
          run={run}
          opened={opened}
          aim={aim}
          onAim={setAim}
          hidden={Boolean(event)}
          onOpen={setOpened}
          onMove={move}
        />
        {event && <Skip onSkip={delve.skip} />}
      </div>
    </div>
  );
  if (scene.phase === "creation")
    return (
      <ClassChoice run={run} onPick={(calling) => event || settling || move(`become:${calling}`)}>
        {choices}
      </ClassChoice>
    );
  return (
    <div className="delve" data-version={run.version} data-phase={scene.phase} data-fills-screen>
      <div className="delve-table">
        {run.status === "active" ? (
          <>
            <div className="flex min-w-0 items-center gap-2 [grid-area:trail]">
              <Link
                href="/dungeon"
                aria-label="Back to the start screen"
                className="icon-button hidden h-7 short:grid"
              >
                <ArrowLeft size={20} aria-hidden />
              </Link>
              <DailyTag day={run.day} />
              <DuelTag duel={run.duel} mark />
              <TierTag tier={run.tier} />
              <Trail scene={scene} />
              <HelpButton className="icon-button h-7 w-8 shrink-0" />
            </div>
            <RoomView
              scene={scene}
              event={event}
              beat={log.length}
              onPoint={event ? undefined : pointAt}
              onExplain={explain}
            />
            <Vitals scene={scene} hero={run.hero}>
              <BoonStrip hero={run.hero} onOpen={openSheet} />
            </Vitals>
            {choices}
          </>
        ) : (
          <Ending run={run} />
        )}
        <Log events={log} />
      </div>
      <HeroSheet ref={sheet} hero={run.hero} scene={scene} onItem={openItem} />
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
      {explained && <IntentDialog monster={explained} onClose={() => explain(null)} />}
    </div>
  );
}
