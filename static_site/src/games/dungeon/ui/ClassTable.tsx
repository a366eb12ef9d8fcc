import type { Schemas } from "../../../kit/api.ts";
import { useApi } from "../../../kit/query.ts";
import type { Stats } from "../api.ts";
import { CLASS_ICONS, pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { figuresOf } from "./HeroSheet.tsx";

export function usePreview(query: Stats) {
  const options = { keepPreviousData: true };
  return useApi("/api/dungeon/preview", { params: { query }, options });
}

/** What each class would make of the same scores. */
export function ClassTable({ sheets }: { sheets: Schemas["Sheet"][] }) {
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
            <th key={calling} className="font-display text-sm capitalize">
              <Figure
                path={pathOf(CLASS_ICONS[calling])}
                tint="#d6a552"
                className="mx-auto size-12"
              />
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
