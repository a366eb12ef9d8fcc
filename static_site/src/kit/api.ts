import type { components } from "./api-schema.d.ts";
import { wait } from "./clock.ts";
import { currentToken, renewToken } from "./google.ts";
import { Store } from "./store.ts";

export type Schemas = components["schemas"];

const RETRY_AFTER_MS = [400, 1200, 2500];
const TIMEOUT_MS = 12_000;

export class ApiError extends Error {
  /** 0 when the server was not reached. */
  status: number;
  code: string;
  field: string | null;

  constructor(status: number, code: string, detail: string, field: string | null = null) {
    super(detail);
    this.status = status;
    this.code = code;
    this.field = field;
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Why requests are being retried right now, for the shell to show. */
export const trouble = new Store<string | null>(null);

export function get<T>(path: string, query: Record<string, string | number> = {}): Promise<T> {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return send("GET", pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path);
}

export function post<T>(path: string, body: unknown = {}): Promise<T> {
  return send("POST", path, body);
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : "Something went wrong. Try again.";
}

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

interface Sending {
  /** Sent in place of the signed-in Google token; null for none. */
  token?: string | null;
  /** The idempotency key, to repeat an earlier request. */
  key?: string;
}

/** Sends the signed-in Google token, renewing it if it has run out. */
export async function send<T>(
  method: string,
  path: string,
  body?: unknown,
  { token, key = newKey() }: Sending = {},
): Promise<T> {
  const as = (bearer: string | null) =>
    retrying(() =>
      attempt<T>(method, path, body, {
        ...(method !== "GET" && { "Content-Type": "application/json", "Idempotency-Key": key }),
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
      }),
    );
  if (token !== undefined) return as(token);
  const sent = currentToken();
  try {
    return await as(sent);
  } catch (error) {
    if (!(error instanceof ApiError && ["token_expired", "bad_token"].includes(error.code)))
      throw error;
    if (currentToken() === sent && !(await renewToken()) && method !== "GET") throw error;
    return as(currentToken());
  }
}

/** Every write is safe to repeat, so any passing failure is retried, bar our own rate limit. */
async function retrying<T>(work: () => Promise<T>): Promise<T> {
  try {
    for (const ms of RETRY_AFTER_MS) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ApiError && error.passing) || error.code === "rate_limited") {
          throw error;
        }
        trouble.set(error.message);
        await wait(ms * (0.75 + Math.random() / 2));
      }
    }
    return await work();
  } finally {
    trouble.set(null);
  }
}

async function attempt<T>(
  method: string,
  path: string,
  body: unknown,
  headers: HeadersInit,
): Promise<T> {
  const response = await fetch(path, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  // A success that is not JSON came from something in between, such as a Wi-Fi login page.
  if (!response || (response.ok && !reply)) {
    throw new ApiError(0, "offline", "The arcade cannot be reached.");
  }
  if (response.ok) return reply;
  const problem: Partial<Schemas["ProblemDocument"]> = reply ?? {};
  const detail = problem.detail ?? `The arcade is busy (error ${response.status}).`;
  throw new ApiError(response.status, problem.code ?? "gateway", detail, problem.field);
}
