/** Sending only what this owner has changed, so that another's changes to the rest stand. */
import { Check } from "lucide-react";
import { useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import { adoptArcade } from "../../../kit/arcade.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { useSending } from "../../account/forms.tsx";

export type Settings = Schemas["ArcadeSettings"];
export type Change = Schemas["SettingsChange"];

export interface PanelProps {
  settings: Settings;
  onSaved(settings: Settings): void;
}

/** `draft` lies over what is stored. `fields` are those that show their own errors. */
export function useDraft({ onSaved }: PanelProps, fields: string[] = []) {
  const sending = useSending(fields);
  const [draft, setDraft] = useState<Change>({});
  const [saved, setSaved] = useState(false);
  const changed = Object.keys(draft).length > 0;

  async function save() {
    if (!changed) return;
    const settings = await api.patch("/api/console/arcade", { body: draft });
    onSaved(settings);
    adoptArcade(settings.arcade);
    // What was typed while it was on its way is still to be saved.
    setDraft((now) => (now === draft ? {} : now));
    setSaved(true);
  }
  function edit(change: Change) {
    setDraft((now) => ({ ...now, ...change }));
    setSaved(false);
  }
  const footer = (
    <>
      <Failure of={sending} className="text-sm" />
      <div className="flex flex-wrap items-center gap-3">
        <button
          type="submit"
          className="button button-main min-w-28 aria-disabled:opacity-45 aria-disabled:shadow-none"
          aria-disabled={!changed}
          aria-busy={sending.busy}
        >
          Save
        </button>
        {changed && (
          <button type="button" className="button" onClick={() => setDraft({})}>
            Discard
          </button>
        )}
        <p role="status" className="flex flex-1 items-center gap-1.5 text-sm text-lime">
          {saved && !changed && (
            <>
              <Check size={16} className="shrink-0" aria-hidden /> Saved. Everyone has it within a
              minute.
            </>
          )}
        </p>
      </div>
    </>
  );
  return { draft, edit, sending, form: sending.form(save), footer };
}
