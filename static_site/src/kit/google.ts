/** Google Identity Services: getting an ID token, keeping it for this tab, and renewing it. */
import type { components } from "./api-schema.d.ts";
import { Store } from "./store.ts";

type Setup = components["schemas"]["GoogleSetup"];

interface Identity {
  initialize(config: {
    client_id: string;
    auto_select: boolean;
    callback(response: { credential: string }): void;
  }): void;
  renderButton(parent: HTMLElement, options: Record<string, string | number>): void;
  prompt(): void;
  disableAutoSelect(): void;
}

declare global {
  interface Window {
    google?: { accounts: { id: Identity } };
  }
}

const KEY = "arcade.google";
/** Google does not promise a silent renewal, nor always say that it has given up. */
const SILENT_RENEWAL_MS = 3000;

let signedIn: { token: string; setup: Setup } | null = restored();
let loading: Promise<Identity> | null = null;
let renewal: Promise<boolean> | null = null;
const listeners = new Set<(token: string) => void>();

/** Set while the player has to click to renew their token. */
export const clickNeeded = new Store<{
  setup: Setup;
  otherAccount: boolean;
  giveUp(): void;
} | null>(null);

export function currentToken(): string | null {
  return signedIn?.token ?? null;
}

export function keepToken(next: typeof signedIn): void {
  if (signedIn && !next) window.google?.accounts.id.disableAutoSelect();
  signedIn = next;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    // Without storage the token lasts until the page is reloaded.
  }
}

export function onToken(listener: (token: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Google's script is only fetched once somebody wants to sign in. */
export function identity(setup: Setup): Promise<Identity> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: setup.script_url });
    script.onload = script.onerror = () => {
      const id = window.google?.accounts.id;
      if (!id) {
        loading = null;
        return reject(new Error("Google's script did not load."));
      }
      id.initialize({
        client_id: setup.client_id,
        auto_select: true,
        callback({ credential }) {
          for (const listener of listeners) listener(credential);
        },
      });
      resolve(id);
    };
    document.head.append(script);
  });
  return loading;
}

/** Silently if Google allows, else by one click. False if the player would rather log out. */
export function renewToken(): Promise<boolean> {
  if (!signedIn) return Promise.resolve(false);
  const { token: old, setup } = signedIn;
  renewal ??= new Promise((resolve) => {
    const ask = (otherAccount: boolean) =>
      clickNeeded.set({ setup, otherAccount, giveUp: () => settle(null) });
    const timer = setTimeout(ask, SILENT_RENEWAL_MS, false);
    const stop = onToken((token) => (subject(token) === subject(old) ? settle(token) : ask(true)));
    function settle(token: string | null) {
      clearTimeout(timer);
      stop();
      clickNeeded.set(null);
      renewal = null;
      keepToken(token ? { token, setup } : null);
      resolve(token !== null);
    }
    identity(setup).then(
      (id) => id.prompt(),
      () => ask(false),
    );
  });
  return renewal;
}

function subject(token: string): unknown {
  const payload = (token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/");
  return JSON.parse(atob(payload)).sub;
}

function restored(): typeof signedIn {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
