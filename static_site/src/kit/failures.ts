/** Failures in a player's words. The API's own are for programs, and name routes and fields. */
import { ApiError, retrying } from "./request.ts";
import { Store } from "./store.ts";

/** Set by `account.ts`, which finds out. */
export const cookiesBlocked = new Store(false);

const LOG_IN = "Log in to go on with this.";
const UNKNOWN = "Something went wrong. Try again.";
const NOT_READY = "The arcade is not set up yet. Tell whoever runs it.";
const WORDS: Record<string, string> = {
  sign_in_required: LOG_IN,
  logged_out: LOG_IN,
  signup_required: LOG_IN,
  token_expired: LOG_IN,
  bad_token: "Google's sign-in did not work. Try again.",
  google_off: "Google sign-in is off in this arcade.",
  database_unavailable: "The arcade is not answering.",
  bad_setting: NOT_READY,
  not_migrated: NOT_READY,
  not_seeded: NOT_READY,
  foreign_origin: NOT_READY,
  bad_log: "The arcade could not replay it.",
  log_too_long: "The arcade could not replay it.",
  unknown_board: "There is no such leaderboard.",
  body_too_large: "That is too long to send.",
  outcome_unknown: "That was cut short, and may have been done. Reload to see.",
};
/** A route, something quoted as code, or the parser's own complaint. */
const TECHNICAL = /\/api\b|`|is not valid:|must be one of:/;

export const needsLogin = (error: unknown): boolean =>
  error instanceof ApiError && WORDS[error.code] === LOG_IN;

export function messageOf(error: unknown): string {
  if (!(error instanceof ApiError)) return UNKNOWN;
  // The shell's notice names the cause.
  if (needsLogin(error) && cookiesBlocked.get()) return "The arcade cannot tell who you are.";
  const { code, field, message } = error;
  if (code === "banned") return message; // its reason is in the staff's own words
  if (WORDS[code] || TECHNICAL.test(message)) return WORDS[code] ?? UNKNOWN;
  // "player_name must be…" becomes "The name must be…".
  const named = field && message.startsWith(`${field} `);
  return named ? message.replace(field, `The ${field.split(/[_.]/).at(-1)}`) : message;
}

/** Why requests are being retried right now. */
export const trouble = new Store<string | null>(null);
retrying.subscribe(() => trouble.set(retrying.get() && messageOf(retrying.get())));
