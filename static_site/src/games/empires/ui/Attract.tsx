/** A realm in its prime, for the hall's cabinet. */
import { useRef } from "react";
import { useSize } from "../../../kit/useSize.ts";
import { onMap } from "../api.ts";
import { Chart } from "../render/Chart.tsx";
import { ISLAND } from "../render/island.ts";
import { TOWN } from "../render/survey.ts";
import { Town } from "../render/Town.tsx";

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
      <Chart level="easy" ground={ISLAND} works={{ roads: [], town: true, wonder: false }} />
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
