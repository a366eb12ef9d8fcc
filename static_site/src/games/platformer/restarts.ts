/**
 * Having the next run ready before it is asked for, so that a restart waits for no network.
 *
 * A run that is given up has not used its ticket, and starts over on it. One that has ended needs
 * another, which is fetched while it is played. So a ticket is spent per result, not per restart.
 */
import { visit } from "../../kit/account.ts";
import type { Session, Terms } from "./session.ts";

/** Far less than a ticket lasts. */
const TRUSTED_FOR_MS = 3600 * 1000;

interface Held {
  since: number;
  player: string | undefined;
  spare?: Promise<Session>;
}

const held = new WeakMap<Terms, Held>();

/** Takes note of when, and as whom, the ticket was first seen. */
export function hold(ticket: Terms): Held {
  const entry = held.get(ticket) ?? { since: Date.now(), player: undefined };
  entry.player ??= visit.get()?.player?.id;
  held.set(ticket, entry);
  return entry;
}

function trusted({ since, player }: Held): boolean {
  return Date.now() - since < TRUSTED_FOR_MS && player === visit.get()?.player?.id;
}

/** Asks once for the run that is to follow this ticket's. */
export function fetchAhead(session: Session, again: () => Session | Promise<Session>): void {
  const entry = hold(session.ticket);
  if (entry.spare || !session.counts || session.ticket.offline) return;
  entry.spare = Promise.resolve(again());
  // If it fails, the restart asks again, and is there to show why.
  entry.spare.catch(() => {});
}

export async function nextRun<S extends Session>(
  session: S,
  again: () => S | Promise<S>,
): Promise<S> {
  const entry = hold(session.ticket);
  // An offline ticket is never used again, since the network may be back.
  if (!session.counts || session.ticket.offline || !trusted(entry)) return again();
  if (!session.world.outcome) return session.rewound();
  // Rewinding it takes up a best that was set after it was fetched.
  const take = (spare: S) => (spare.ticket.offline ? again() : spare.rewound());
  return (entry.spare as Promise<S> | undefined)?.then(take, again) ?? again();
}
