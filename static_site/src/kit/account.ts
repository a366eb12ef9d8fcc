/** Who is playing. Games read this; the shell's dialogs change it. */
import { ApiError, get, post, type Schemas } from "./api.ts";
import { keepToken } from "./google.ts";
import { sendOutbox } from "./outbox.ts";
import { Store, useStore } from "./store.ts";

export type Me = Schemas["Me"];
export type AccountView = "login" | "signup" | "forgot" | "profile";

/** Null until the server has answered. */
export const visit = new Store<Schemas["Visit"] | null>(null);
export const accountDialog = new Store<AccountView | null>(null);

/** The registered player, or null for a guest. */
export function useMember(): Me | null {
  const player = useStore(visit)?.player;
  return player && !player.guest ? player : null;
}

let changes = 0;

export function setPlayer(player: Me | null): void {
  changes++;
  visit.set({ google: visit.get()?.google ?? null, player });
  void sendOutbox();
}

export async function refreshVisit(): Promise<Schemas["Visit"]> {
  const askedAt = changes;
  const answer = await get<Schemas["Visit"]>("/api/auth/visit").catch((error) => {
    if (!(error instanceof ApiError) || error.passing) throw error;
    keepToken(null); // its account has been deleted, or Google sign-in has been turned off
    return get<Schemas["Visit"]>("/api/auth/visit");
  });
  if (askedAt === changes) visit.set(answer);
  return answer;
}

/** Another tab may log in or out, so this one asks again whenever it is looked at. */
export function followVisit(): void {
  const refresh = () => refreshVisit().catch(() => {});
  void refresh();
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

export async function logOut(): Promise<void> {
  await post("/api/auth/logout");
  keepToken(null);
  setPlayer(null);
}
