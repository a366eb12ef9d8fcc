/** From a ticket to a run that is ready to play. */
import { isRetryable } from "../../kit/api.ts";
import { fetchWords, type Ticket } from "./api.ts";
import { wordFont } from "./render/palette.ts";
import { DECK_SIZE } from "./rules/tuning.ts";
import { FallingSession } from "./sessions/falling.ts";
import { SiegeSession } from "./sessions/siege.ts";
import { SprintSession } from "./sessions/sprint.ts";
import { Supply } from "./supply.ts";

export { COUNTDOWN_MS } from "./sessions/base.ts";

export type Session = FallingSession | SprintSession | SiegeSession;

/** Gets the first words, and the font that they are measured in. */
export async function prepare(ticket: Ticket, lastTick = Infinity): Promise<Session> {
  const [session] = await Promise.all([
    withWords(ticket),
    document.fonts.load(wordFont(20)).catch(() => {}),
  ]);
  session.lastTick = lastTick;
  return session;
}

async function withWords(ticket: Ticket): Promise<Session> {
  if (ticket.mode === "sprint") return new SprintSession(ticket, await fetchDeck(ticket));
  if (ticket.mode === "siege") return new SiegeSession(ticket, await fetchDeck(ticket));
  const supply = new Supply((offset, count) => fetchWords(ticket, offset, count));
  // The ticket may be today's one try, so the run starts anyway, and waits for its words.
  await supply.fetchMore().catch((error) => {
    if (!isRetryable(error)) throw error;
  });
  return new FallingSession(ticket, supply);
}

async function fetchDeck(ticket: Ticket): Promise<string[]> {
  const half = DECK_SIZE / 2;
  const pages = await Promise.all([0, half].map((offset) => fetchWords(ticket, offset, half)));
  return pages.flat().map(({ word }) => word);
}
