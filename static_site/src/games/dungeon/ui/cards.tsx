/** What makes a choice's button a card: the picture of its door, perk, relic, item or odds. */
import type { Choice, Item, Scene } from "../api.ts";
import { placeOf, verbOf } from "../fightKeys.ts";
import { itemArt } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { BoonIcon } from "./Boons.tsx";
import { DANGERS, DoorSign } from "./DoorSign.tsx";
import type { Entry } from "./Menu.tsx";

export function cardOf(scene: Scene, { move, detail }: Choice): Partial<Entry> {
  const [verb, place] = [verbOf(move), placeOf(move)];
  const door = verb === "door" && scene.doors?.[place];
  if (door) {
    const art = <DoorSign door={door} />;
    return { look: "door", art, artSays: DANGERS[door.danger], detail: door.hint };
  }
  if (verb === "perk" || verb === "relic") {
    const boon = scene[`${verb}s`]?.[place];
    if (!boon) return {};
    const art = <BoonIcon boon={boon} kind={verb} className="card-art" />;
    return { look: verb, art, detail: boon.detail, price: boon.price };
  }
  if (scene.phase === "feature") return { look: "answer", art: <Odds told={detail} /> };
  if (verb === "fight" || verb === "deeper") return { look: "onset" };
  const item = ["take", "swap", "buy"].includes(verb) && scene.items[place];
  return item ? itemCard(item) : {};
}

export function itemCard(item: Item): Partial<Entry> {
  return { look: "item", art: <Figure {...itemArt(item)} className="item-art" /> };
}

/** The chance that an answer's detail gives, as a ring. One with no test has an arrow in it. */
function Odds({ told }: { told: string }) {
  const chance = /^(?:\w+, )?(\d+)%/.exec(told)?.[1];
  if (!chance)
    return (
      <svg viewBox="-20 -20 40 40" className="card-art fill-night" aria-hidden="true">
        <circle r="17" className="stroke-edge" strokeWidth="4" />
        <path d="M-7 0H7M1-6 7 0 1 6" className="fill-none stroke-gold" strokeWidth="2.5" />
      </svg>
    );
  return (
    <svg viewBox="-20 -20 40 40" className="card-art" aria-hidden="true">
      <circle r="17" className="fill-night stroke-[#8a2a1c]" strokeWidth="4" />
      <circle
        r="17"
        className="-rotate-90 fill-none stroke-lime"
        strokeWidth="4"
        pathLength="100"
        strokeDasharray={`${chance} 100`}
      />
      <text y="4" textAnchor="middle" fontSize="13" className="fill-ink font-bold">
        {chance}%
      </text>
    </svg>
  );
}
