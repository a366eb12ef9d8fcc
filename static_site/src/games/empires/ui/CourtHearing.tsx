/** Hearing the petitions one at a time, and telling what came of each answer. */
import { Lock } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { useQuery } from "../../../kit/query.ts";
import { useStore } from "../../../kit/store.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { type Dilemma, type Entry, RESOURCES, type Realm, type Resources } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import signs from "../render/realm.icons";
import { SOUNDS } from "../sound.ts";
import { Amounts, amountsOf, COUNTED, inWords, Sign } from "./Amounts.tsx";
import iconsAddress from "./dilemmas.icons?file";
import { MoveFailure } from "./MoveFailure.tsx";

type Answer = Dilemma["answers"][number];

interface Props {
  store: RealmStore;
  realm: Realm;
  onClose(): void;
}

export default function CourtHearing({ store, realm, onClose }: Props) {
  // Kept here, since the realm drops a petition that is decided, and its news once that is read.
  const [heard, setHeard] = useState(realm.dilemmas[0]);
  const [outcome, setOutcome] = useState<Entry>();
  const [given, setGiven] = useState<Answer>();
  const busy = useStore(store.waiting).includes(`decide ${heard?.id}`);
  const waiting = realm.dilemmas.find(({ id }) => id === heard?.id);
  const others = realm.dilemmas.filter((each) => each !== waiting);
  const settling = useSettling(`${heard?.id} ${Boolean(waiting)}`);
  const refused = useStore(store.failed)?.place === "court";
  const told = realm.news.find(({ kind, subject }) => kind === "decided" && subject === heard?.id);
  if (told && !outcome) setOutcome(told);
  if (refused && given) setGiven(undefined);

  const title = useRef<HTMLHeadingElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each petition is read from its top
  useEffect(() => title.current?.focus(), [heard]);

  function hear(next: Dilemma) {
    store.failed.set(null);
    setHeard(next);
    setOutcome(undefined);
    setGiven(undefined);
  }

  function answer(chosen: Answer) {
    if (!waiting || busy) return;
    if (whyClosed(chosen, realm.resources)) return void SOUNDS.refuse();
    void store.decide(waiting, chosen.number);
    setGiven(chosen);
  }

  if (!heard) return <p>Nobody is waiting.</p>;
  return (
    <div className="hearing" data-settling={settling}>
      <div key={heard.id} className="petition">
        <Emblem icon={heard.icon} className="petition-emblem" />
        <div className="grid gap-1">
          <h3 ref={title} tabIndex={-1} className="font-display text-2xl leading-none outline-none">
            {heard.title}
          </h3>
          {heard.recalls && (
            <p className="text-sm leading-tight text-dim">
              <span className="caption block">Your earlier answer</span> {heard.recalls}
            </p>
          )}
        </div>
        <p className="col-span-full text-lg leading-snug italic short:text-base">{heard.text}</p>
      </div>
      <div className="grid grid-cols-1 content-start gap-1.5">
        {waiting?.answers.map((each) => (
          <AnswerButton
            key={`${waiting.id} ${each.number}`}
            answer={each}
            closed={whyClosed(each, realm.resources)}
            busy={busy && given?.number === each.number}
            onClick={() => answer(each)}
          />
        ))}
        <div role="status" className="empty:hidden">
          {!waiting && <Outcome entry={outcome} given={given} />}
        </div>
        <MoveFailure store={store} place="court" />
        {waiting && (
          <p className="text-center text-sm">
            You have <Amounts of={RESOURCES.map((each) => [each, realm.resources[each]])} brief />
          </p>
        )}
      </div>
      <div className="col-span-full flex flex-wrap gap-1.5 border-t border-edge pt-2">
        {others.map((other) => (
          <button
            key={other.id}
            type="button"
            className="button flex-auto px-2 text-sm"
            onClick={() => hear(other)}
          >
            <Emblem icon={other.icon} className="size-6" />
            <span className="sr-only">Hear: </span>
            {other.title}
          </button>
        ))}
        <button type="button" className="button flex-auto px-2 text-sm" onClick={onClose}>
          {waiting ? "Leave it for later" : "To the map"}
        </button>
      </div>
    </div>
  );
}

function whyClosed({ barred, cost }: Answer, held: Resources): string | null {
  const missing = { ...cost };
  for (const each of RESOURCES) missing[each] = Math.max(0, cost[each] - held[each]);
  return barred ?? (inWords(missing) ? `You are short of ${inWords(missing)}.` : null);
}

/** The icons are one file, which nothing waits for. A scroll stands in for any that it lacks. */
function Emblem({ icon, className }: { icon: string; className: string }) {
  const { value: icons = {} } = useQuery(
    [iconsAddress],
    async (): Promise<Record<string, string>> => (await fetch(iconsAddress)).json(),
    { fixed: true },
  );
  const known = Object.hasOwn(icons, icon);
  return (
    <span className={className} data-icon={known ? icon : "stand-in"}>
      <Glyph path={known ? icons[icon] : signs["scroll-unfurled"]} className="size-full" />
    </span>
  );
}

interface AnswerProps {
  answer: Answer;
  closed: string | null;
  busy: boolean;
  onClick(): void;
}

function AnswerButton({ answer, closed, busy, onClick }: AnswerProps) {
  const [cost, gain] = [amountsOf(answer.cost), amountsOf(answer.gain)];
  return (
    <button
      type="button"
      className="answer"
      aria-disabled={closed !== null}
      aria-busy={busy}
      onClick={onClick}
    >
      <span className="flex items-start justify-between gap-2">
        <b className="text-lg leading-tight short:text-base">{answer.label}</b>{" "}
        {answer.skill && (
          <span className="flex items-center gap-1 rounded-full border border-edge px-1.5">
            <Sign of={answer.skill} />
            {COUNTED[answer.skill][0]}
          </span>
        )}
      </span>{" "}
      <span className="flex flex-wrap gap-x-4">
        <span>
          <span className="caption">Cost</span> {cost.length ? <Amounts of={cost} /> : "Nothing"}
        </span>{" "}
        {gain.length > 0 && (
          <span>
            <span className="caption">Gain</span> <Amounts of={gain} signed />
          </span>
        )}{" "}
        <Lasting effects={answer.effects} />
      </span>{" "}
      {closed && (
        <b className="flex items-center gap-1 text-alarm">
          <Lock size={13} aria-hidden />
          {closed}
        </b>
      )}
    </button>
  );
}

function Lasting({ effects }: { effects: string[] }) {
  if (!effects.length) return null;
  return (
    <span className="block">
      <span className="caption">Lasting</span> <b>{effects.join(", ")}</b>
    </span>
  );
}

/** There is no entry if another tab both decided the matter and read the news of it. */
function Outcome({ entry, given }: { entry?: Entry; given?: Answer }) {
  return (
    <div className="outcome">
      <span className="outcome-stamp">Decided</span>
      {given && <b className="text-lg leading-tight">{given.label}</b>}
      <p className="text-lg leading-snug">
        {entry?.text ?? "The chronicle tells what came of it."}
      </p>
      {entry && <Amounts of={amountsOf(entry.change)} signed />}
      <Lasting effects={given?.effects ?? []} />
    </div>
  );
}
