/** The challenges that the player has sent to friends, and those that they have answered. */
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { answeredDuels } from "../../kit/account.ts";
import { api, type Schemas } from "../../kit/api.ts";
import { type Cabinet, idOf } from "../../kit/cabinet.ts";
import { Answers, ownStanding } from "../../kit/duels/Answers.tsx";
import { addressOf, type Duel, senderOf } from "../../kit/duels/duel.ts";
import { About } from "../../kit/duels/ToBeat.tsx";
import { useApi } from "../../kit/query.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Confirm } from "../Confirm.tsx";

const GRID = "grid grid-cols-1 items-start gap-3 md:grid-cols-2";

export default function DuelsPage({ games }: { games: Cabinet[] }) {
  const query = useApi("/api/duels");
  useSeen(query.value);
  return (
    <div className="mx-auto grid max-w-4xl grid-cols-1 gap-4 p-4">
      <h1 className="font-display text-3xl font-black text-pink">Your challenges</h1>
      <Loaded from={query}>
        {({ sent, answered }) => (
          <>
            <h2 className="caption">Sent to friends</h2>
            {sent.length === 0 && (
              <p className="text-dim">
                None yet. Finish a run of any game, and press <b>Challenge a friend</b>.
              </p>
            )}
            <div className={GRID}>
              {sent.map((duel) => (
                <Card key={duel.id} duel={duel} games={games} heading={`Your ${duel.mark}`}>
                  <Answers duel={duel} />
                  <div className="flex gap-2">
                    <Link href={addressOf(duel)} className="button flex-1 text-sm">
                      {duel.more_answers ? "All answers" : duel.open ? "Get the link" : "Open"}
                    </Link>
                    <Withdraw duel={duel} />
                  </div>
                </Card>
              ))}
            </div>
            {answered.length > 0 && <h2 className="caption">Sent to you</h2>}
            <div className={GRID}>
              {answered.map((duel) => (
                <Card key={duel.id} duel={duel} games={games} heading={theirMark(duel)}>
                  <p>{duel.own_answer && ownStanding(duel.own_answer)}</p>
                  <Link href={addressOf(duel)} className="button text-sm">
                    Open
                  </Link>
                </Card>
              ))}
            </div>
          </>
        )}
      </Loaded>
      <Link href="/" className="button justify-self-center">
        Back to the hall
      </Link>
    </div>
  );
}

const theirMark = (duel: Duel) => (
  <>
    <bdi translate="no">{senderOf(duel)}</bdi>'s {duel.mark}
  </>
);

/** If this fails, the notice comes back on the next visit. */
function useSeen(list: Schemas["Duels"] | undefined): void {
  const anyNew = list?.sent.some(({ answers }) => answers?.some((answer) => answer.new));
  const moment = (anyNew || answeredDuels.get() > 0) && list?.as_of;
  useEffect(() => {
    if (!moment) return;
    api.post("/api/duels/seen", { body: { through: moment }, invalidates: false }).then(
      () => answeredDuels.set(0),
      () => {},
    );
  }, [moment]);
}

function Card(props: { duel: Duel; games: Cabinet[]; heading: ReactNode; children: ReactNode }) {
  const { duel } = props;
  const game = props.games.find((each) => idOf(each) === duel.game);
  return (
    <article
      className="grid grid-cols-1 gap-2 rounded-xl border border-t-4 border-edge border-t-(--trim) bg-panel p-3"
      style={{ "--trim": game?.glow[0] } as CSSProperties}
    >
      <div className="flex items-center gap-3">
        {game?.still && <img src={game.still} alt="" className="size-16 rounded-lg object-cover" />}
        <div className="min-w-0 wrap-anywhere">
          <h3 className="font-display font-bold text-gold">{props.heading}</h3>
          <p className="text-sm text-dim">
            {game?.title} · <About duel={duel} />
            {!duel.open && " · Closed"}
          </p>
        </div>
      </div>
      {props.children}
    </article>
  );
}

function Withdraw({ duel }: { duel: Duel }) {
  const [asking, setAsking] = useState(false);
  const question = {
    title: "Withdraw this challenge?",
    says: "Its link will stop working, and its answers will go.",
    verb: "Withdraw it",
    work: () => api.delete("/api/duels/{duel_id}", { params: { path: { duel_id: duel.id } } }),
  };
  return (
    <>
      <button type="button" className="button text-sm" onClick={() => setAsking(true)}>
        Withdraw
      </button>
      {asking && <Confirm question={question} onClose={() => setAsking(false)} />}
    </>
  );
}
