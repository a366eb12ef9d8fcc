import { useEffect, useRef } from "react";
import { type Action, useAction } from "../../../kit/ui/Action.tsx";
import type { Session } from "../session.ts";

export interface Starter extends Action {
  start(open: () => Promise<Session>): void;
}

/** Starts runs from one screen. A run that arrives after the player has left it is dropped. */
export function useStart(onStarted: (session: Session) => void): Starter {
  const action = useAction();
  const showing = useRef(false);
  useEffect(() => {
    showing.current = true;
    return () => {
      showing.current = false;
    };
  }, []);

  function start(open: () => Promise<Session>) {
    void action.run(async () => {
      const session = await open();
      if (showing.current) onStarted(session);
    });
  }
  return { ...action, start };
}
