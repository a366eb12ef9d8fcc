/** Google Identity Services: getting an ID token, keeping it for the browser's tabs, and renewing it. */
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

interface SignedIn {
  token: string;
  setup: Setup;
  /** The server no longer takes it, and the player has not yet said how to go on. */
  ended?: boolean;
}

/** A cookie is the one store that all tabs share and that ends with the browser. */
const COOKIE = "arcade_google";
/** Where a page of the first release keeps its tab's token. */
const TAB_KEY = "arcade.google";
/** Google does not promise a silent renewal, nor always say that it has given up. */
const SILENT_RENEWAL_MS = 3000;

let withoutCookies: SignedIn | null = null;
const endings = new Store(0);
let loading: Promise<Identity> | null = null;
let renewal: Promise<boolean> | null = null;
const listeners = new Set<(token: string) => void>();

export interface ClickNeeded {
  setup: Setup;
  otherAccount: boolean;
  giveUp(): void;
}

/** Set while the player has to click to renew their token. */
export const clickNeeded = new Store<ClickNeeded | null>(null);

export function currentToken(): string | null {
  const held = signedIn();
  return held && !held.ended ? held.token : null;
}

export const tokenEnded = (): boolean => signedIn()?.ended ?? false;

/** Calls back when the server has refused the token for good. */
export const watchToken = endings.subscribe;

export function endToken(): void {
  const held = signedIn();
  keepToken(held && { ...held, ended: true });
  endings.set(endings.get() + 1);
}

export function keepToken(next: SignedIn | null): void {
  if (signedIn() && (!next || next.ended)) window.google?.accounts.id.disableAutoSelect();
  const value = next ? encodeURIComponent(JSON.stringify(next)) : "; Max-Age=0";
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API cannot be read at once
  document.cookie = `${COOKIE}=${value}; Path=/; SameSite=Strict${secure}`;
  withoutCookies = fromCookie() ? null : next;
}

/** Shares a token that this tab kept to itself before the site was updated. */
export function adoptTabToken(): void {
  try {
    const kept = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "null");
    sessionStorage.removeItem(TAB_KEY);
    if (kept && !signedIn()) keepToken(kept);
  } catch {
    // Storage is switched off, so there is none.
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

/** Silently if Google allows, else by one click. False if the player declines, which ends the login. */
export function renewToken(): Promise<boolean> {
  const held = signedIn();
  if (!held) return Promise.resolve(false);
  const { token: old, setup } = held;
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
      if (token) keepToken({ token, setup });
      else endToken();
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

function signedIn(): SignedIn | null {
  return fromCookie() ?? withoutCookies;
}

function fromCookie(): SignedIn | null {
  try {
    const kept = document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1];
    return JSON.parse(decodeURIComponent(kept ?? "null"));
  } catch {
    return null;
  }
}
