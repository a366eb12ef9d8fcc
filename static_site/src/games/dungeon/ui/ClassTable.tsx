// biome-ignore-all lint/a11y/useKeyWithClickEvents: number keys make the same moves
import type { Schemas } from "../../../kit/api.ts";
import { percent } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useApi } from "../../../kit/query.ts";
import type { Stats } from "../api.ts";
import { Hero } from "../render/Hero.tsx";

const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export function figuresOf(sheet: Schemas["Sheet"]): [name: string, value: string | number][] {
  return [
    ["Armor Class", sheet.ac],
    ["Accuracy", signed(sheet.accuracy)],
    ["Damage", sheet.damage],
    ["Spell power", signed(sheet.spell_power)],
    ["Spots traps", percent(sheet.spots_traps)],
  ];
}

export function usePreview(query: Stats) {
  const options = { keepPreviousData: true };
  return useApi("/api/dungeon/preview", { params: { query }, options });
}

interface Props {
  sheets: Schemas["Sheet"][];
  /** A shortcut for a mouse or a finger. The same moves are among the choices. */
  onPick?(calling: string): void;
}

/** What each class would make of the same scores. */
export function ClassTable({ sheets, onPick }: Props) {
  const settling = useSettling();
  const columns = sheets.map((sheet) => [
    ["HP", sheet.max_hp],
    ...figuresOf(sheet),
    ["Focus", sheet.max_focus],
  ]);
  return (
    <table className="w-full text-center leading-snug">
      <thead>
        <tr>
          <td />
          {sheets.map(({ calling }) => (
            <th
              key={calling}
              className={`font-display text-sm capitalize ${onPick ? "cursor-pointer hover:brightness-135" : ""}`}
              onClick={() => settling || onPick?.(calling)}
            >
              <Hero calling={calling} className="mx-auto h-16 short:h-12" />
              {calling}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]?.map(([name], row) => (
          <tr key={name} className="border-t border-edge/60">
            <th scope="row" className="text-left font-normal text-dim">
              {name}
            </th>
            {columns.map((column, place) => (
              <td key={sheets[place]?.calling} className="font-bold">
                {column[row]?.[1]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
