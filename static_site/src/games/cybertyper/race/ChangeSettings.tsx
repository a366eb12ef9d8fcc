import { type FormEvent, useState } from "react";
import { useMember } from "../../../kit/account.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { LevelNumber } from "../rules/tuning.ts";
import { changeSettings, type Race, type Settings } from "./api.ts";
import { SettingsFields } from "./SettingsFields.tsx";

/** A button, and its dialog for choosing what the next round plays. */
export function ChangeSettings({ race }: { race: Race }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Change
      </button>
      {open && <NextRound race={race} onClose={() => setOpen(false)} />}
    </>
  );
}

function NextRound({ race, onClose }: { race: Race; onClose(): void }) {
  const [settings, setSettings] = useState<Settings>({
    mode: race.mode,
    level: race.level as LevelNumber,
    seconds: race.seconds === 60 ? 60 : 30,
    list: (race.list_title && race.list) || undefined,
  });
  const groups = useLists(race);
  const action = useAction();
  function submit(event: FormEvent) {
    event.preventDefault();
    void action.run(() => changeSettings(race.id, settings), onClose);
  }
  return (
    <Dialog title="Next round" onClose={onClose} className="text-base">
      <form className="grid grid-cols-1 gap-3 short:gap-1.5" onSubmit={submit}>
        <SettingsFields settings={settings} onChange={setSettings} />
        <label className="grid gap-1.5">
          <span className="caption short:sr-only">Words</span>
          <select
            className="field"
            value={settings.list ?? ""}
            onChange={({ target }) => setSettings({ ...settings, list: target.value || undefined })}
          >
            <option value="">The arcade's words</option>
            {groups.map(([group, lists]) => (
              <optgroup key={group} label={group}>
                {[...lists].map(([id, title]) => (
                  <option key={id} value={id} translate="no">
                    {title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <Failure of={action} />
        <button type="submit" className="button typer-go" aria-busy={action.busy}>
          Save
        </button>
      </form>
    </Dialog>
  );
}

/** The lists that the race could change to, in groups, each with its titles by id. */
function useLists({ list, list_title }: Race): [group: string, lists: Map<string, string>][] {
  const params = { query: { kind: "word-list", limit: 100 } };
  const own = useApi(useMember() ? "/api/creations/mine" : null, { params }).value;
  const liked = useApi("/api/creations/favourites", { params }).value;
  const shelf = useApi("/module_c/api/lists").value;
  const titles = (lists: { id: string; title: string }[] = []) =>
    new Map(lists.map(({ id, title }) => [id, title]));

  const made = [own, liked].flatMap((page) => page?.creations ?? []);
  const yours = titles(made.filter(({ hidden_because }) => !hidden_because));
  const [course, others] = [titles(shelf?.course), titles(shelf?.others)];
  if (list && list_title && !course.has(list) && !others.has(list)) yours.set(list, list_title);
  return Object.entries({ "Your lists": yours, Lessons: course, "More lists": others }).filter(
    ([, lists]) => lists.size > 0,
  );
}
