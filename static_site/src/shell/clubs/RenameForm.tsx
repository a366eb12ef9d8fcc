import { useState } from "react";
import { Failure } from "../../kit/ui/Action.tsx";
import { Field, useSending, type Values } from "../account/forms.tsx";

interface Props {
  label: string;
  name: string;
  longest: number;
  /** What the API calls it, in a refusal. */
  field?: string;
  save(name: string): Promise<unknown>;
}

export function RenameForm({ label, name, longest, field = "name", save }: Props) {
  const sending = useSending([field]);
  const [saved, setSaved] = useState(false);
  async function send(values: Values) {
    await save(values[field] ?? "");
    setSaved(true);
  }
  return (
    <form
      {...sending.form(send)}
      className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2"
    >
      <Field
        label={label}
        name={field}
        defaultValue={name}
        maxLength={longest}
        autoCapitalize="words"
        autoComplete="off"
        onChange={() => setSaved(false)}
        hint={saved ? "Saved." : undefined}
        error={sending.errorOf(field)}
      />
      <button type="submit" className="button mt-5" aria-busy={sending.busy}>
        Rename
      </button>
      <Failure of={sending} className="col-span-2 text-sm" />
    </form>
  );
}
