import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { accountDialog, logOut, type Me, refreshVisit, setPlayer } from "../../kit/account.ts";
import { ApiError, api, isRetryable } from "../../kit/api.ts";
import { needsLogin } from "../../kit/failures.ts";
import { keepToken } from "../../kit/google.ts";
import { useApi } from "../../kit/query.ts";
import { lastReply } from "../../kit/request.ts";
import { Failure } from "../../kit/ui/Action.tsx";
import { justDeleted } from "../Notices.tsx";
import { saveFile } from "../saveFile.ts";
import { Field, useSending, type Values } from "./forms.tsx";

async function download(): Promise<void> {
  let { next, ...whole } = await api.get("/api/me/export");
  while (next) {
    const part = await api.get("/api/me/export", { params: { query: { cursor: next } } });
    for (const [name, records] of Object.entries(part.records)) {
      whole.records[name] = (whole.records[name] ?? []).concat(records);
    }
    next = part.next;
  }
  saveFile(new Blob([JSON.stringify(whole)], { type: "application/json" }), "lambda-arcade.json");
}

async function deletePlayer(): Promise<void> {
  function done() {
    accountDialog.set(null);
    justDeleted.set(true);
    logOut().catch(() => null); // a lost reply leaves the dead cookie behind
  }
  try {
    await api.delete("/api/me", { invalidates: false });
    keepToken(null);
    setPlayer(null);
    done();
  } catch (error) {
    // When a reply is lost, the player's being gone is the answer, however late it comes.
    if (needsLogin(error) && (error as ApiError).afterRetry) return done();
    const check = async () => (await refreshVisit()).player ?? done();
    if (isRetryable(error)) await check().catch(() => whenNextAnswered(check));
    throw error;
  }
}

function whenNextAnswered(callback: () => unknown): void {
  const stop = lastReply.subscribe(() => {
    if (lastReply.get().status >= 500) return;
    stop();
    callback();
  });
}

/** Downloading and deleting, for guests as well as accounts. */
export function YourData({ player }: { player: Me }) {
  const sending = useSending(["confirm"]);
  const [confirming, setConfirming] = useState(false);
  const leads = useApi(confirming ? "/api/clubs" : null).value?.clubs.some((club) => club.leader);

  async function deleteAccount({ confirm }: Values) {
    if (confirm?.trim().toLowerCase() !== player.nickname.toLowerCase()) {
      throw new ApiError(422, "invalid_field", `Type ${player.nickname} to confirm.`, "confirm");
    }
    await deletePlayer();
  }

  if (confirming) {
    return (
      <form {...sending.form(deleteAccount)}>
        <p className="text-sm">
          This erases every score, replay and saved game, and cannot be undone.
          {leads && " Any club that has no other leader closes too."}
        </p>
        <Field
          label={`Type ${player.nickname} to confirm`}
          name="confirm"
          autoComplete="off"
          autoFocus
          error={sending.errorOf("confirm")}
        />
        <Failure of={sending} className="text-sm sm:col-span-full" />
        <div className="grid grid-cols-2 gap-2">
          <button type="button" className="button" onClick={() => setConfirming(false)}>
            Keep it
          </button>
          <button type="submit" className="button border-alarm bg-alarm text-night">
            Delete for good
          </button>
        </div>
      </form>
    );
  }
  return (
    <div className="grid gap-2 sm:grid-cols-2">
      <button
        type="button"
        className="button"
        disabled={sending.busy}
        onClick={() => sending.run(download)}
      >
        <Download size={16} aria-hidden />
        Download my data
      </button>
      <button type="button" className="button text-alarm" onClick={() => setConfirming(true)}>
        <Trash2 size={16} aria-hidden />
        {player.guest ? "Delete my data" : "Delete my account"}
      </button>
      <Failure of={sending} className="text-sm sm:col-span-full" />
    </div>
  );
}
