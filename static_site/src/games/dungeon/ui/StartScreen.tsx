/** The first screen: make a character, or go back to a run. */
import { BookOpen } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { ApiError, hasCode } from "../../../kit/api.ts";
import { useBack } from "../../../kit/back.ts";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { useMusic } from "../../../kit/music.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { type Stats, startRun } from "../api.ts";
import { addressOf, DAILY } from "../links.ts";
import { SONGS } from "../songs.ts";
import { Alcove } from "./Alcove.tsx";
import { HelpButton } from "./Help.tsx";
import { type Entry, Menu } from "./Menu.tsx";
import { describeHero, PastRuns, usePastRuns } from "./PastRuns.tsx";
import { PointBuy } from "./PointBuy.tsx";
import { boardOf, startOf, TierChoice, useOpenTiers } from "./Tiers.tsx";
import { TierTag } from "./TierTag.tsx";

const PLAIN_SCORES = { strength: 10, intelligence: 10, dexterity: 10, constitution: 10 };

const isAboutName = (error: unknown) => error instanceof ApiError && error.field === "name";

/** With `invited`, it was reached by the daily challenge's address. */
export function StartScreen({ invited }: { invited: boolean }) {
  const [, navigate] = useLocation();
  const member = useMember();
  const [name, setName] = useState<string | null>(null);
  const [scores, setScores] = useState(PLAIN_SCORES);
  const [buying, setBuying] = useState(false);
  const [acceptedBy, setAcceptedBy] = useState<string | null>(null);
  const action = useAction();
  const dailies = useApi(member && "/api/daily");
  const todays = dailies.value?.games.find(({ game }) => game === "dungeon")?.me;
  const daily = invited && acceptedBy === member?.id && !todays;
  const pastRuns = usePastRuns().value?.runs ?? [];
  const unfinished = pastRuns.find(({ status }) => status === "active");
  const tiers = useOpenTiers();
  const asked = Number(
    useSearchParams()[0]
      .get("tier")
      ?.match(/^[1-5]$/) ?? 0,
  );
  // Until the tiers have loaded the address is believed, so a quick press starts no plain run.
  const tier = invited || (tiers && asked > tiers.length) ? 0 : asked;
  const boards = Object.fromEntries([
    [boardOf(0), "Plain"],
    ...(tiers ?? []).map((each) => [each.board, `Tier ${each.tier}`]),
  ]);
  const called = name ?? member?.nickname ?? "Wanderer";
  useMusic(SONGS.cellars.exploring);

  /** A slow reply opens no run for a player who has backed out. */
  function stopBuying() {
    setBuying(false);
    action.clear();
  }
  useBack(stopBuying, buying);
  const backOut = useEffectEvent(action.clear);
  useEffect(() => (invited ? () => backOut() : undefined), [invited]);

  async function start(stats: Stats | null) {
    try {
      return await startRun(called, stats, { daily, tier });
    } catch (error) {
      if (isAboutName(error)) setBuying(false);
      if (hasCode(error, "daily_spent")) return dailies.reload();
      throw error;
    }
  }
  const begin = (stats: Stats | null) =>
    action.run(
      () => start(stats),
      (run) => run && navigate(addressOf(run.id)),
    );

  const resumable = daily ? undefined : unfinished;
  const entries: Entry[] = [
    {
      label: "Roll the dice",
      detail: "Random scores, as good as bought ones",
      look: resumable ? undefined : "main",
      choose: () => begin(null),
    },
    {
      label: "Buy from a pool",
      detail: "Choose your scores: share out points",
      choose: () => setBuying(true),
    },
  ];
  if (todays && !todays.finished) {
    const choose = () => navigate(addressOf(todays.run));
    entries.push({ label: "Daily challenge", detail: "Under way. Resume today's try", choose });
  } else if (!daily) {
    const detail = todays ? "Played today" : "One try at today's rooms";
    entries.push({ label: "Daily challenge", detail, choose: () => navigate("/dungeon/daily") });
  }
  if (resumable) {
    const { id, name, day } = resumable;
    const detail = `${name}, ${describeHero(resumable)}${day ? `. Daily, ${day}` : ""}`;
    entries.push({ label: "Resume", detail, look: "main", choose: () => navigate(addressOf(id)) });
  }
  const nameRefused = isAboutName(action.error);
  const failure = !nameRefused && <Failure of={action} />;

  return (
    <Alcove>
      <div className="text-center short:col-span-2">
        <h1
          className={`font-display text-gold [text-shadow:0_0_24px_#ff7a1f] ${buying ? "text-xl leading-none short:sr-only" : "text-4xl short:text-2xl"}`}
        >
          Dungeon Escape
        </h1>
        {buying && <TierTag tier={tier} />}
        {daily && <p className="text-gold">Make a character for today's daily challenge.</p>}
      </div>
      {buying ? (
        <PointBuy stats={scores} onChange={setScores} onDone={begin} onBack={stopBuying}>
          {failure}
        </PointBuy>
      ) : (
        <>
          <div className="grid grid-cols-1 gap-3 short:gap-1.5">
            <p className="text-center text-lg leading-snug short:hidden">
              Get out alive with as much XP and gold as you dare. Only an escape counts.
            </p>
            <label className="grid gap-1">
              <span className="caption">Your character's name</span>
              <input
                className="field"
                maxLength={24}
                value={called}
                aria-invalid={nameRefused}
                onChange={(event) => {
                  setName(event.target.value);
                  action.clear();
                }}
                onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
              />
            </label>
            {nameRefused && <Failure of={action} />}
            <Menu
              entries={entries}
              back={daily ? { label: "Back", choose: () => navigate("/dungeon") } : undefined}
            />
            {failure}
            {tiers && tiers.length > 0 && !daily && (
              <TierChoice
                tiers={tiers}
                chosen={tier}
                onChange={(to) => navigate(startOf(to), { replace: true })}
              />
            )}
          </div>
          <div className="grid grid-cols-1 gap-3 short:gap-1.5">
            <div className="flex flex-wrap gap-1.5 *:grow">
              <HelpButton className="button">How to play</HelpButton>
              <BoardDialog boards={boards} first={boardOf(tier)} />
              {pastRuns.length > 0 && (
                <Link href="/dungeon/bestiary" className="button">
                  <BookOpen size={16} aria-hidden />
                  Bestiary
                </Link>
              )}
            </div>
            <h2 className="caption">Past runs</h2>
            <PastRuns />
          </div>
        </>
      )}
      {invited && !daily && (
        <DailyDialog
          game="dungeon"
          title="Dungeon Escape"
          resume={addressOf}
          onStart={() => setAcceptedBy(member?.id ?? null)}
        >
          {DAILY}
        </DailyDialog>
      )}
    </Alcove>
  );
}
