import type { Schemas } from "../../../kit/api.ts";
import { figure, plural } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";

export function HouseStandings({ houses }: Schemas["HouseStandings"]) {
  return (
    <ol aria-label="Houses">
      {houses.map(({ id, name, realms, renown }) => (
        <li key={id} className="flex items-center gap-2 py-1">
          <Banner house={id} className="h-9" />
          <b>{name}</b>
          <span className="mr-auto text-sm text-dim">{plural(realms, "realm")}</span>
          <b>{figure(renown)}</b>
        </li>
      ))}
    </ol>
  );
}
