/** Who is playing, which every tab agrees on. Games read this; the shell's dialogs change it. */
import { unload } from "swr";
import { api, type Schemas } from "./api.ts";
import { refetch, reloadScreen } from "./cache.ts";
import { cookiesBlocked } from "./failures.ts";
import { noteChange, sharedRead } from "./freshness.ts";
import { keepToken, tokenEnded, watchToken } from "./google.ts";
import { sendOutbox } from "./outbox.ts";
import { expectsMember, lastReply, offline } from "./request.ts";
import { Store, useStore } from "./store.ts";
import { linkTabs } from "./tabs.ts";

export type Me = Schemas["Me"];
export type Visit = Schemas["Visit"];
export type AccountView = "login" | "signup" | "forgot" | "profile";

const VISIT = "/api/auth/visit";
const PROBE_EVERY_MS = 8000;
const ENDED = { player: null, logged_out: true };

/** Null until the server has answered. */
export const visit = new Store<Visit | null>(null);
/** How many of the player's challenges to friends have answers that they have not seen. */
export const answeredDuels = new Store(0);
export const staffNotices = new Store<Schemas["StaffNotice"][]>([]);
/** The player's clubs, the latest joined first. */
export const ownClubs = new Store<Schemas["ClubGlance"][]>([]);
export const accountDialog = new Store<AccountView | null>(null);

/** Kept for a moment, so that the hall can use the reply that its page has just asked for. */
export const readVisit = sharedRead(() => api.get(VISIT), 2000);

let changes = 0;
const refresh = () => refreshVisit().catch(() => null);
const tellOtherTabs = linkTabs("player", (member: boolean) => {
  changes++;
  expectsMember.set(member);
  void refresh();
});

/** The registered player, or null for a guest. */
export function useMember(): Me | null {
  const player = useStore(visit)?.player;
  return player && !player.guest ? player : null;
}

/** Whether a member's login has ended, so that they are to be offered Log in and not Sign up. */
export const useLoggedOut = (): boolean => useStore(visit)?.logged_out === true;

/** The player's nickname, or a guest's name in their club. */
export function useShownName(): string {
  const member = useMember();
  const [club] = useStore(ownClubs);
  return member?.nickname ?? club?.my_name ?? "Guest";
}

export function setPlayer(player: Me | null): void {
  if (!player) ownClubs.set([]);
  adopt({ player, google: visit.get()?.google ?? null, logged_out: false });
}

export async function refreshVisit(): Promise<Visit> {
  const askedAt = changes;
  const {
    player,
    google,
    logged_out = false,
    answered_duels = 0,
    ...told
  } = await readVisit.again();
  if (askedAt !== changes) return refreshVisit();
  answeredDuels.set(answered_duels);
  ownClubs.set(told.clubs ?? []);
  const answer = { player, google, logged_out, ...(tokenEnded() && ENDED) };
  adopt(answer);
  staffNotices.set(told.notices ?? []);
  return answer;
}

/** Asks again whenever the answer may have changed. */
export function followVisit(): void {
  void refresh();
  watchToken(refresh);
  for (const event of ["online", "focus"]) addEventListener(event, refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // A network that was there all along, but led nowhere, comes back with no event.
  setInterval(() => offline.get() && !document.hidden && refresh(), PROBE_EVERY_MS);
  offline.subscribe(() => offline.get() || reloadScreen());
  lastReply.subscribe(async () => {
    const { path, status, setCookie } = lastReply.get();
    const known = visit.get();
    const doubted = setCookie || !known || (status === 401 && known.player);
    const answer = doubted && path !== VISIT && status < 500 && (await refresh());
    if (answer && setCookie) cookiesBlocked.set(!answer.player);
  });
}

/** Also how a player whose login has ended chooses to go on as a guest. */
export async function logOut(): Promise<void> {
  await api.post("/api/auth/logout", { token: null, invalidates: false });
  keepToken(null);
  setPlayer(null);
  void refresh(); // a guest whom the login left behind is back
}

function adopt(next: Visit): void {
  const before = visit.get();
  if (JSON.stringify(before) === JSON.stringify(next)) return;
  changes++;
  expectsMember.set(next.logged_out || next.player?.guest === false);
  visit.set(next);
  if (!before) return;
  if (before.player && before.player.id !== next.player?.id) staffNotices.set([]);
  noteChange();
  tellOtherTabs(expectsMember.get());
  // A guest's screens stay up as they log in, but nothing of a member's is shown to the next player.
  const gone = before.player && before.player.id !== next.player?.id;
  if (gone && !(before.player?.guest && next.player)) unload();
  else refetch();
  void sendOutbox();
}
