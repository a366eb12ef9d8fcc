import { api, type Schemas } from "../api.ts";
import { withKeptKey } from "../keptKey.ts";
import { forget, recall } from "../storage.ts";
import { type Action, useAction } from "../ui/Action.tsx";

export type Contest = Schemas["Contest"];

/** Which contest. It is also the `path` of a game's route that starts a try. */
export interface ContestAt {
  club_id: string;
  contest_id: string;
}

export interface TryStarter extends Action {
  start(contest: Contest): void;
}

/** Starts tries with `open`, which sends the `key`, so that a lost reply costs no try. */
export function useTryStarter<Run>(
  open: (key: string) => Promise<Run>,
  show: (run: Run) => void,
): TryStarter {
  const action = useAction();
  function start(contest: Contest) {
    const slot = slotOf(contest);
    const send = () => withKeptKey(slot, open, ["no_tries_left", "unknown_run"]);
    void action.run(send, (run) => {
      forget(slot);
      show(run);
    });
  }
  return { ...action, start };
}

/** Enters a chase, which is safe to repeat and so needs no key kept. */
export function useChaseStarter(path: ContestAt, entered: () => void): TryStarter {
  const action = useAction();
  const enter = () =>
    api.post("/api/clubs/{club_id}/contests/{contest_id}/entry", { params: { path } });
  return { ...action, start: () => void action.run(enter, entered) };
}

/** Whether a start has led to no run yet. Its try may be spent, but is still to be had. */
export const startUnanswered = (contest: Contest) => recall(slotOf(contest)) !== null;

export function canStart(contest: Contest): boolean {
  const anyLeft = contest.me.tries_left !== 0 || startUnanswered(contest);
  return contest.state === "open" && contest.playable && anyLeft;
}

const slotOf = ({ id, round }: Contest) => `contest-start.${id}.${round}`;
