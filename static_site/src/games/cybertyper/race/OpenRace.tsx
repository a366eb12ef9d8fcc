/** The dialog that opens a race, to take part in or to host. */
import { Flag, Presentation } from "lucide-react";
import { type FormEvent, useState } from "react";
import { useLocation } from "wouter";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { Choices } from "../api.ts";
import { remember, useRemembered } from "../remembered.ts";
import { MOST_RACERS, openRace, settingsOf } from "./api.ts";
import { SettingsFields } from "./SettingsFields.tsx";

export function OpenRace({ choices, onClose }: { choices: Choices; onClose(): void }) {
  const [, navigate] = useLocation();
  const remembered = useRemembered();
  const [name, setName] = useState(choices.name || remembered.name);
  const [settings, setSettings] = useState(() => settingsOf(choices));
  const action = useAction();

  function submit(event: FormEvent) {
    event.preventDefault();
    const host = (event.nativeEvent as SubmitEvent).submitter?.dataset.host === "true";
    remember({ ...remembered, name });
    void action.run(
      () => openRace({ name, ...settings }, host),
      ({ id }) => navigate(`/cybertyper/race/${id}`),
    );
  }

  return (
    <Dialog title="Race friends" onClose={onClose}>
      <form className="grid grid-cols-1 gap-3 short:gap-1.5" onSubmit={submit}>
        <p className="text-dim short:hidden">
          Up to {MOST_RACERS} join by a link, with no account, and get the same words.
        </p>
        <label className="grid gap-1.5">
          <span className="caption short:sr-only">Your name in the race</span>
          <input
            className="field"
            required
            dir="auto"
            autoComplete="nickname"
            placeholder="Your name"
            value={name}
            onChange={(event) => {
              setName(event.target.value);
              action.clear();
            }}
          />
        </label>
        <SettingsFields settings={settings} onChange={setSettings} />
        {settings.list && <ChosenList id={settings.list} />}
        <Failure of={action} />
        <div aria-busy={action.busy} className="grid gap-2 short:grid-cols-[1fr_auto]">
          <button type="submit" className="button typer-go">
            <Flag size={18} aria-hidden /> Race
          </button>
          <button type="submit" data-host="true" className="button short:px-2 short:text-sm">
            <Presentation size={18} aria-hidden /> Host on a big screen
          </button>
        </div>
        <p className="-mt-1 text-center text-sm text-dim short:hidden">
          A host does not race, but shows the QR code, the lanes and the podium.
        </p>
      </form>
    </Dialog>
  );
}

function ChosenList({ id }: { id: string }) {
  const list = useApi("/module_c/api/lists/{list_id}", {
    params: { path: { list_id: id }, query: { limit: 0 } },
  });
  return (
    <p className="truncate text-center">
      <span className="caption">Words</span>{" "}
      <bdi translate="no" className="font-semibold text-gold">
        {list.value?.title ?? (list.error ? "A list that cannot be shown" : "…")}
      </bdi>
    </p>
  );
}
