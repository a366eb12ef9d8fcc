/** A realm in its prime, for the hall's cabinet and behind the gate. */
import { useRef } from "react";
import { useSize } from "../../../kit/useSize.ts";
import { onMap } from "../api.ts";
import { Chart } from "../render/Chart.tsx";
import { laidRoads, planRoads } from "../render/roads.ts";
import { type Ground, TOWN } from "../render/survey.ts";
import { Town } from "../render/Town.tsx";

// biome-ignore format: coordinates read better in rows
const ISLAND: Ground = {
  seed: 11,
  castle: [490, 520],
  sites: [[480, 170], [790, 220], [200, 330], [230, 790], [650, 810]],
  coast: [
    [300, 170], [480, 80], [600, 160], [760, 90], [920, 240], [850, 400], [930, 560], [760, 680],
    [680, 890], [440, 850], [250, 920], [90, 760], [170, 600], [70, 420], [160, 260],
  ],
};
const ROADS = laidRoads(
  planRoads(ISLAND.castle, ISLAND.sites, ISLAND.coast),
  ISLAND.sites.map(() => true),
);
const BUILDINGS = ["observatory", "farms", "bazaar", "keep"].map((id, plot) => ({
  id,
  picture: id,
  plot,
  level: 3,
}));
/** Of the picture's shorter side. */
const TOWN_SHARE = 0.62;

export default function Attract() {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <div ref={frame} className="absolute inset-0">
      <Chart level="easy" ground={ISLAND} works={{ roads: ROADS, town: true, wonder: false }} />
      {size && (
        <svg
          viewBox={`${-TOWN.across} ${-TOWN.down} ${TOWN.across * 2} ${TOWN.down * 2}`}
          width={Math.min(size.width, size.height) * TOWN_SHARE}
          className="absolute -translate-1/2 overflow-visible"
          style={{ left: onMap(ISLAND.castle[0]), top: onMap(ISLAND.castle[1]) }}
          aria-hidden="true"
        >
          <Town land="easy" plots={BUILDINGS.length} buildings={BUILDINGS} />
        </svg>
      )}
    </div>
  );
}
