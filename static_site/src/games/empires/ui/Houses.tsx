import { figure, plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";

export default function Houses() {
  return (
    <Loaded from={useApi("/api/empires/houses")}>
      {({ houses }) => (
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
      )}
    </Loaded>
  );
}
