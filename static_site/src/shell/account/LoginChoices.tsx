/** What every way of logging in asks: whether to bring the guest, and whether to be remembered. */
import { useState } from "react";
import { visit } from "../../kit/account.ts";
import { useApi } from "../../kit/query.ts";
import { writesAnswered } from "../../kit/request.ts";
import { useStore } from "../../kit/store.ts";

const LIST = new Intl.ListFormat("en-GB");

/** A first write makes a guest, whose cookie a login must carry, and must not be replaced by. */
export async function waitForNewGuest(): Promise<void> {
  if (!visit.get()?.player) await writesAnswered();
}

/** Gives the choices as the API takes them, and the checkbox for each. */
export function useLoginChoices() {
  const [remember, setRemember] = useState(false);
  const [bring, setBring] = useState(true);
  const guest = useStore(visit)?.player?.guest;
  const played = useApi(guest ? "/api/me/summary" : null).value?.items;

  const bringGuest = guest && played?.length !== 0 && (
    <label className="flex items-start gap-2.5 rounded-lg border border-cyan/40 bg-cyan/8 p-2.5 text-sm">
      <input
        type="checkbox"
        className="mt-0.5 size-5 shrink-0"
        checked={bring}
        onChange={(event) => setBring(event.target.checked)}
      />
      <span>
        <b>Bring along what was played here as a guest</b>
        {played && `: ${LIST.format(played)}`}.
        <span className="block text-dim">
          {bring
            ? "Not yours? Untick this."
            : "It stays here, for whoever plays after you log out."}
        </span>
      </span>
    </label>
  );
  const rememberMe = (
    <label className="flex min-h-10 items-center justify-center gap-2 text-sm text-dim">
      <input
        type="checkbox"
        className="size-5"
        checked={remember}
        onChange={(event) => setRemember(event.target.checked)}
      />
      Keep me signed in
    </label>
  );
  return { choices: { remember, bring_guest: bring }, bringGuest, rememberMe };
}
