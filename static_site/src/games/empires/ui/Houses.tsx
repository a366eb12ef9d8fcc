import { figure } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { fetchHouses } from "../api.ts";

export default function Houses() {
  return (
    <Loaded from={useLoad(fetchHouses)}>
      {({ houses }) => (
        <ol aria-label="Houses">
          {houses.map(({ id, name, realms, renown }) => (
            <li key={id} className="flex items-center gap-2 py-1">
              <Banner house={id} className="h-9" />
              <b>{name}</b>
              <span className="mr-auto text-sm text-dim">
                {realms} {realms === 1 ? "realm" : "realms"}
              </span>
              <b>{figure(renown)}</b>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
