/** Choosing handicaps for a new reign, and looking at those in force. */
import { useEffect, useRef } from "react";
import { figure, percent } from "../../../kit/format.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import type { Edict } from "../api.ts";
import { bonusOf, gloryOf } from "../edicts.ts";
import icons from "./edicts.icons";

const ICONS: Record<Edict["id"], string> = {
  patience: "hourglass",
  walls: "stone-wall",
  holidays: "beer-stein",
  tariffs: "coins-pile",
  captains: "visored-helm",
  omens: "raven",
};

function Terms({ edict }: { edict: Edict }) {
  return (
    <>
      <Glyph path={icons[ICONS[edict.id]]} className="size-9" />
      <span className="min-w-0 flex-1 leading-tight">
        <b className="block">{edict.title}</b>{" "}
        <span className="text-sm text-dim">{edict.text}</span>
      </span>{" "}
      <b className="text-cyan">
        +{percent(edict.glory)}
        <span className="sr-only"> to the score</span>
      </b>
    </>
  );
}

interface ChoiceProps {
  edicts: Edict[];
  chosen: Edict["id"][];
  onChange(chosen: Edict["id"][]): void;
}

export function EdictChoice({ edicts, chosen, onChange }: ChoiceProps) {
  // The button that leads here comes after the choices.
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => group.current?.focus(), []);
  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      className="outline-none grid min-w-0 grid-cols-1 gap-1.5 sm:grid-cols-2"
    >
      <legend className="mb-2 leading-snug short:mb-1">
        Each edict makes the whole of the next reign harder, and adds to its score. Take any, or
        none.
      </legend>
      {edicts.map((edict) => (
        <label key={edict.id} className="edict">
          <input
            type="checkbox"
            className="size-5 shrink-0"
            checked={chosen.includes(edict.id)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...chosen, edict.id] : chosen.filter((id) => id !== edict.id),
              )
            }
          />
          <Terms edict={edict} />
        </label>
      ))}
    </fieldset>
  );
}

export function EdictsInForce({ edicts, renown }: { edicts: Edict[]; renown: number }) {
  return (
    <>
      <ul className="grid grid-cols-1 gap-x-6 short:sm:grid-cols-2">
        {edicts.map((edict) => (
          <li key={edict.id} className="flex items-center gap-2 border-t border-edge/60 py-1.5">
            <Terms edict={edict} />
          </li>
        ))}
      </ul>
      <p className="border-t border-edge pt-2 leading-snug">
        This reign goes on the <b>Edicts board</b>, and not the Renown board. Its {figure(renown)}{" "}
        renown, +{percent(bonusOf(edicts))}, scores <b>{figure(gloryOf(renown, edicts))}</b> there.
      </p>
    </>
  );
}
