import { type Alliance, landOf, type Realm } from "../api.ts";
import { Chart } from "../render/Chart.tsx";

export function Domain({ realm }: { realm: Realm; alliance: Alliance | null | undefined }) {
  const sites = realm.actions.map(({ x, y }): [number, number] => [x, y]);
  return <Chart level={realm.level} ground={{ ...landOf(realm), sites }} />;
}
