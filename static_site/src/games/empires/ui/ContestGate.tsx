/** The page where a club's contest is entered. */
import { Link, useLocation } from "wouter";
import { ContestPanel } from "../../../kit/contests/ContestPanel.tsx";
import { type Contest, type ContestAt, useChaseStarter } from "../../../kit/contests/tries.ts";
import { keep } from "../../../kit/storage.ts";
import Attract from "./Attract.tsx";
import { slotOf } from "./ClubContest.tsx";

export default function ContestGate({ at }: { at: ContestAt }) {
  const [, navigate] = useLocation();
  const follow = () => keep(slotOf(at), true);
  const starter = useChaseStarter(at, () => {
    follow();
    navigate("/empires");
  });
  const onward = ({ state, me }: Contest) =>
    state === "open" &&
    me.tries > 0 && (
      <Link href="/empires" className="button button-main" onClick={follow}>
        Go to your realm
      </Link>
    );
  return (
    <div className="relative grid min-h-full place-items-center p-4 short:p-2">
      <Attract />
      <div className="parchment scroll w-[min(30rem,100%)]">
        <ContestPanel at={at} starter={starter} instead={onward}>
          Parties that come home in time count, even while you are away. Raids do not.
        </ContestPanel>
      </div>
    </div>
  );
}
