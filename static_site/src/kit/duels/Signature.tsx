import { Check } from "lucide-react";
import { type FormEvent, useId, useState } from "react";
import { useMember } from "../account.ts";
import { api } from "../api.ts";
import { Failure, useAction } from "../ui/Action.tsx";
import type { Duel } from "./duel.ts";

interface Props {
  duel: Duel;
  /** The name that it has so far. */
  name: string | null;
  label: string;
  onSigned(duel: Duel): void;
}

/** Lets a guest put a name to their challenge or answer. A member's nickname is on it already. */
export function Signature({ duel, name, label, onSigned }: Props) {
  const [typed, setTyped] = useState(name ?? "");
  const [action, field] = [useAction(), useId()];
  if (useMember()) return null;
  const wanted = typed.trim().replace(/\s+/g, " ").normalize();
  const signed = wanted === name;
  function sign(event: FormEvent) {
    event.preventDefault();
    if (!wanted || signed) return;
    const request = { params: { path: { duel_id: duel.id } }, body: { name: wanted } };
    void action.run(() => api.post("/api/duels/{duel_id}/name", request), onSigned);
  }
  return (
    <form className="grid w-full grid-cols-[1fr_auto] gap-x-2 gap-y-1 text-left" onSubmit={sign}>
      <label htmlFor={field} className="caption col-span-2">
        {label}
      </label>
      <input
        id={field}
        className="field min-w-0"
        maxLength={20}
        placeholder="Your name"
        autoComplete="off"
        value={typed}
        aria-invalid={Boolean(action.error)}
        onChange={({ target }) => {
          setTyped(target.value);
          action.clear();
        }}
        // A name that is typed and then left, for Share or Copy, is still meant.
        onBlur={sign}
      />
      <button type="submit" className="button" aria-busy={action.busy}>
        {signed && <Check size={16} aria-hidden />}
        {signed ? "Signed" : "Sign"}
      </button>
      <Failure of={action} className="col-span-2 text-sm" />
    </form>
  );
}
