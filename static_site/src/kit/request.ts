/** One request to the API: its retries, its idempotency key and the player's Google token. */
import type { components } from "./api-schema.d.ts";
import { wait } from "./clock.ts";
import { noteChange } from "./freshness.ts";
import { currentToken, endToken, renewToken, tokenEnded } from "./google.ts";
import { Store } from "./store.ts";

const RETRY_AFTER_MS = [400, 1200, 2500];
const TIMEOUT_MS = 12_000;
/** A request that has gone unanswered for this long, retries included, met more than a blip. */
const OFFLINE_AFTER_MS = 3000;
/** Browsers refuse more than 64 KiB of such bodies at a time. */
const LARGEST_KEEPALIVE_BYTES = 60_000;
const RENEWABLE = ["token_expired", "bad_token"];
const REVOKED = ["logged_out", "signup_required", "google_off"];

export class ApiError extends Error {
  /** 0 when the server was not reached. */
  status: number;
  code: string;
  field: string | null;
  /** Whether an earlier attempt went unanswered, and so may have been carried out. */
  afterRetry = false;
  /** How long the server asked the caller to wait. */
  retryAfterMs = 0;

  constructor(status: number, code: string, detail: string, field: string | null = null) {
    super(detail);
    this.status = status;
    this.code = code;
    this.field = field;
  }

  /** Whether the same request may succeed later. */
  get retryable(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  /** @deprecated Use `retryable`. */
  get passing(): boolean {
    return this.retryable;
  }
}

export const isRetryable = (error: unknown): boolean =>
  error instanceof ApiError && error.retryable;

export const hasCode = (error: unknown, ...codes: string[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

/** The failure that a request is being retried after, for the shell to show. */
export const retrying = new Store<ApiError | null>(null);

/**
 * Whether the arcade is out of reach. It takes a failed request, since `navigator.onLine` is also
 * false on a laptop that serves the arcade to itself.
 */
export const offline = new Store(false);

/** The server's latest answer, for whatever waits for it to be back or to know the player. */
export const lastReply = new Store({ path: "", status: 0, setCookie: false });

/** Sent along, so that a login whose cookie has simply gone is not taken for a stranger's visit. */
export const expectsMember = new Store(false);

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

let writing: Promise<unknown> = Promise.resolve();
/** Waits for the writes that are on their way at this moment, though not for their retries. */
export const writesAnswered = () => writing;

export interface Sending {
  /** Sent in place of the signed-in Google token; null for none. */
  token?: string | null;
  /** The idempotency key, to repeat an earlier request. */
  key?: string;
  /** Lets the request outlive its tab. */
  keepalive?: boolean;
  /** How the browser's own cache is used. */
  cache?: RequestCache;
}

/** Gives the reply's JSON text. The first attempt leaves at once, before the function returns. */
export async function request(
  method: string,
  path: string,
  body: string | undefined,
  { token, key = newKey(), keepalive, cache }: Sending,
): Promise<string> {
  const writes = method !== "GET";
  const as = (bearer: string | null) =>
    withRetries(path, {
      method,
      body,
      cache,
      headers: {
        ...(writes && { "Content-Type": "application/json", "Idempotency-Key": key }),
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(expectsMember.get() && { "X-Arcade-Member": "yes" }),
      },
      keepalive: keepalive && new Blob([body ?? ""]).size <= LARGEST_KEEPALIVE_BYTES,
    });
  if (token !== undefined) return as(token);
  // Without its token, a write would be taken for a stranger's, and go to a new guest.
  if (writes && tokenEnded()) throw new ApiError(401, "logged_out", "The login has ended.");
  const sent = currentToken();
  try {
    return await as(sent);
  } catch (error) {
    if (!sent || !hasCode(error, ...RENEWABLE, ...REVOKED)) throw error;
    if (currentToken() === sent) await (hasCode(error, ...REVOKED) ? endToken() : renewToken());
    if (writes && !currentToken()) throw error;
    return as(currentToken());
  }
}

/** Every write is safe to repeat, so whatever may pass is retried, bar our own rate limit. */
async function withRetries(path: string, init: RequestInit): Promise<string> {
  const began = performance.now();
  for (let retries = 0; ; retries++) {
    // Noted before, since the page may be gone by the reply, and after, when it has taken effect.
    if (init.method !== "GET") noteChange();
    const answer = attempt(path, init);
    if (init.method !== "GET") writing = Promise.allSettled([writing, answer]).then(() => {});
    const outcome = await answer;
    if (init.method !== "GET") noteChange();
    if (retries) retrying.set(null);
    if (typeof outcome === "string") return outcome;
    const lasting = navigator.onLine === false || performance.now() - began > OFFLINE_AFTER_MS;
    const neverReached = retries > 0 && !lastReply.get().status;
    if (outcome.status === 0 && (lasting || neverReached)) offline.set(true);
    const pause = RETRY_AFTER_MS[retries];
    outcome.afterRetry = retries > 0;
    if (!pause || !outcome.retryable || outcome.code === "rate_limited") throw outcome;
    // The top bar says "Offline" for reads.
    if (init.method !== "GET" || !offline.get()) retrying.set(outcome);
    await wait(pause * (0.75 + Math.random() / 2));
  }
}

async function attempt(path: string, init: RequestInit): Promise<string | ApiError> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, { ...init, signal }).catch(() => null);
  const text = await response?.text().catch(() => null);
  const ours = text && response?.headers.get("Content-Type")?.includes("json");
  // A success that is not JSON came from something in between, such as a Wi-Fi login page.
  if (!response || (response.ok && !ours)) {
    return new ApiError(0, "offline", "The arcade cannot be reached.");
  }
  const { status, headers } = response;
  lastReply.set({ path, status, setCookie: headers.has("X-Arcade-Cookie") });
  offline.set(false);
  if (response.ok && text) return text;
  const problem: Partial<components["schemas"]["ProblemDocument"]> = ours ? JSON.parse(text) : {};
  const detail = problem.detail ?? "The arcade is busy.";
  const error = new ApiError(status, problem.code ?? "gateway", detail, problem.field);
  return Object.assign(error, { retryAfterMs: Number(headers.get("Retry-After")) * 1000 });
}
