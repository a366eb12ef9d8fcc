/** The log's actions, in words. */
const DEEDS: Record<string, string> = {
  ban: "Banned",
  lift_ban: "Lifted a ban",
  rename: "Renamed",
  issue_reset_link: "Issued a reset link",
  remove_score: "Removed a score",
  release: "Released a held run",
  remove_held_run: "Removed a held run",
  rebuild_boards: "Rebuilt the boards",
  hide: "Hid a creation or name",
  unhide: "Unhid a creation or name",
  dismiss_reports: "Dismissed reports",
  reopen_reports: "Reopened reports",
  feature: "Featured a creation",
  unfeature: "Stopped featuring a creation",
  load_content: "Loaded content",
  revert_content: "Went back to earlier content",
  turn_game_on: "Turned a game on",
  turn_game_off: "Turned a game off",
  make_owner: "Appointed an owner",
  make_moderator: "Appointed a moderator",
  revoke_role: "Removed from the staff",
  set_signup: "Set who can sign up",
};

/** One that is not listed, such as `set_name`, reads well enough as it is. */
export const deedOf = (action: string) => DEEDS[action] ?? action.replaceAll("_", " ");
