/** The chart of a realm's land, with what the reign has added to it. */
import { lazy, Suspense, useMemo } from "react";
import { type Alliance, landOf, type Realm } from "../api.ts";
import { Chart } from "../render/Chart.tsx";
import { laidRoads, planRoads } from "../render/roads.ts";
import type { Ground } from "../render/survey.ts";
import { type Point, THEMES } from "../render/themes.ts";
import { at } from "./Markers.tsx";

const WonderPicture = lazy(async () => ({
  default: (await import("./WonderPicture.tsx")).WonderPicture,
}));

export function groundOf(realm: Realm): Ground {
  return { ...landOf(realm), sites: realm.actions.map(({ x, y }): Point => [x, y]) };
}

export function hasCapital({ buildings }: Realm): boolean {
  return buildings.some(({ known, level }) => known || level);
}

interface Props {
  realm: Realm;
  alliance: Alliance | null | undefined;
  onWonder(): void;
}

export function Domain({ realm, alliance, onWonder }: Props) {
  const { level } = realm;
  const ground = groundOf(realm);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two decide the ground
  const plan = useMemo(
    () => planRoads(ground.castle, ground.sites, ground.coast),
    [level, ground.seed],
  );
  const roads = laidRoads(
    plan,
    realm.actions.map(({ status }) => status === "complete"),
  );
  return (
    <>
      <Chart
        level={level}
        ground={ground}
        works={{ roads, town: hasCapital(realm), wonder: Boolean(alliance) }}
      />
      {alliance && (
        <button
          type="button"
          data-wonder
          aria-label="Your allies' lighthouse"
          aria-haspopup="dialog"
          className="map-wonder"
          style={at(...THEMES[level].wonder)}
          onClick={onWonder}
        >
          <Suspense>
            <WonderPicture complete={alliance.wonder.complete} className="h-full" />
          </Suspense>
        </button>
      )}
    </>
  );
}
