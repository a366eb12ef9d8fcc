import { useRef } from "react";
import { ApiError, api } from "../../../kit/api.ts";
import { useApi } from "../../../kit/query.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Field, Submit, useSending, type Values } from "../../account/forms.tsx";
import { type Club, inClub } from "../club.ts";
import { hourInDays } from "../times.ts";
import { TermsFields, termsIn } from "./TermsFields.tsx";

const MOST_TRIES = 100;
const WHOLE_TIME = "Give both a day and a time.";
const MISTAKES = {
  tries: `Give a whole number from 1 to ${MOST_TRIES}, or none.`,
  starts: WHOLE_TIME,
  ends: WHOLE_TIME,
};

export function NewContest({ club, onClose }: { club: Club; onClose(): void }) {
  const sending = useSending(["title", ...Object.keys(MISTAKES)]);
  const form = useRef<HTMLFormElement>(null);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // The device's clock may be wrong, and the page behind has read the server's.
  const now = useApi("/api/clubs/{club_id}/bests", inClub(club)).value?.now;

  async function send(values: Values) {
    // A half-typed date or number reads as empty, which would mean "now" or "no limit".
    for (const [name, mistake] of Object.entries(MISTAKES)) {
      if (form.current?.querySelector(`[name=${name}]:invalid`))
        throw new ApiError(422, "invalid_field", mistake, name);
    }
    const body = {
      ...termsIn(values),
      zone,
      title: values.title?.trim() || null,
      starts: values.starts || null,
      ends: values.ends ?? "",
      tries: values.tries ? Number(values.tries) : null,
      weekly: "weekly" in values,
    };
    await api.post("/api/clubs/{club_id}/contests", { ...inClub(club), body });
    onClose();
  }

  const field = (name: string) => ({ name, required: false, error: sending.errorOf(name) });
  return (
    <Dialog title="New contest" onClose={onClose}>
      <form ref={form} {...sending.form(send)}>
        <TermsFields club={club}>
          {({ chase }) => (
            <div
              className={`grid items-start gap-3 ${chase ? "grid-cols-1" : "grid-cols-[minmax(0,2fr)_minmax(0,1fr)]"}`}
            >
              <Field
                {...field("title")}
                label="Title"
                placeholder="Optional"
                autoCapitalize="sentences"
                autoComplete="off"
                maxLength={40}
              />
              {!chase && (
                <Field
                  {...field("tries")}
                  label="Tries"
                  type="number"
                  min={1}
                  max={MOST_TRIES}
                  placeholder="Any"
                />
              )}
            </div>
          )}
        </TermsFields>
        <div className="grid grid-cols-1 items-start gap-x-2 gap-y-3 *:grid-cols-1 sm:grid-cols-2 [&_input]:px-2 sm:[&_input]:text-sm">
          <Field
            {...field("starts")}
            label="Starts"
            type="datetime-local"
            hint="Leave it empty to start now."
          />
          <Field
            {...field("ends")}
            label="Ends"
            type="datetime-local"
            required
            defaultValue={hourInDays(7, now ? new Date(now) : undefined)}
            hint={`Times are in ${zone.replaceAll("_", " ")}.`}
          />
        </div>
        <label className="flex min-h-10 items-center gap-2">
          <input type="checkbox" name="weekly" className="size-5 shrink-0" />
          Repeat every week, with new standings
        </label>
        <Submit sending={sending}>Set the contest</Submit>
      </form>
    </Dialog>
  );
}
