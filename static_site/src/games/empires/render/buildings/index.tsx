/** The capital's buildings, at levels 1 to 3. Each stands on the origin, within 56 units by 66. */
import * as common from "./common.tsx";
import * as fear from "./fear.tsx";
import * as magic from "./magic.tsx";
import * as trading from "./trading.tsx";
import * as wisdom from "./wisdom.tsx";

const PICTURES = new Map(Object.entries({ ...common, ...fear, ...magic, ...trading, ...wisdom }));

export function BuildingPicture({ picture, level }: { picture: string; level: number }) {
  return (PICTURES.get(picture) ?? common.guildhall)(level);
}
