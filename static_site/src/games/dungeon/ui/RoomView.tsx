// biome-ignore-all lint/a11y/useKeyWithClickEvents: number keys make the same moves
/** The picture: the room, the hero, the monsters or the loot, and the event being told. */
import { useSettling } from "../../../kit/guard.ts";
import { settings } from "../../../kit/settings.ts";
import { type Event, HERO, type Monster, type Scene } from "../api.ts";
import { boonArt, itemArt } from "../render/art.ts";
import { Backdrop } from "../render/Backdrop.tsx";
import { Die } from "../render/Die.tsx";
import { Figure } from "../render/Figure.tsx";
import { Floating } from "../render/Floating.tsx";
import { Flourish } from "../render/Flourish.tsx";
import { Hero } from "../render/Hero.tsx";
import { motionOf } from "../render/motions.ts";
import { Foe } from "./Foe.tsx";
import { TurnOrder } from "./TurnOrder.tsx";
import "../render/room.css";

export type Pointed = "monster" | "item" | "door" | "offer";

interface Props {
  scene: Scene;
  event?: Event;
  /** Changes with each event, so that its animation starts afresh. */
  beat: number;
  /** A shortcut for a mouse or a finger. The same moves are among the choices. */
  onPoint?(what: Pointed, place: number): void;
  /** Asks what a monster's intent means. */
  onExplain?(monster: Monster): void;
}

export function RoomView({ scene, event, beat, onPoint, onExplain }: Props) {
  const fighting = scene.phase === "encounter" || scene.phase === "combat";
  const motion = motionOf(event, HERO);
  const wounded = motion === "hurt" && Boolean(event?.amount);
  const heavy = event?.act === "smash" || event?.act === "phase" || event?.kind === "critical";
  return (
    <section aria-label="Room" className="room" data-fighting={fighting}>
      <div className="absolute inset-0" data-quakes={heavy && settings.get().screenShake}>
        <Backdrop scene={scene} onDoor={onPoint && ((place) => onPoint("door", place))} />
      </div>
      <div className="room-heading">
        <h1 className="room-title">{scene.title}</h1>
        {fighting && scene.order.length > 0 ? (
          <TurnOrder scene={scene} acting={event ? event.by : HERO} />
        ) : (
          <p className="room-text">{scene.text}</p>
        )}
      </div>
      <div key={motion && beat} className="hero-stand" data-shielded={Boolean(scene.shield)}>
        <Hero
          calling={scene.calling}
          weapon={scene.weapon}
          armour={scene.armour}
          motion={motion ?? (scene.hp === 0 ? "fall" : undefined)}
          className="size-full"
        />
        <Flourish motion={motion} />
        {event?.who === HERO && <Floating event={event} />}
      </div>
      {fighting ? (
        <ul aria-label="Monsters" className="foes">
          {scene.monsters.map((monster, place) => (
            <Foe
              // biome-ignore lint/suspicious/noArrayIndexKey: a summoned one may share a fallen one's name
              key={`${scene.title} ${place} ${monster.name}`}
              monster={monster}
              place={place}
              event={event}
              beat={beat}
              onExplain={onExplain && (() => onExplain(monster))}
              onPoint={
                onPoint && scene.phase === "combat" ? () => onPoint("monster", place) : undefined
              }
            />
          ))}
        </ul>
      ) : (
        <>
          <Offers scene={scene} onPoint={onPoint} />
          <Loot scene={scene} onPoint={onPoint} />
        </>
      )}
      <div key={`beat ${beat}`} aria-hidden="true">
        {wounded && <div className="wounded" />}
        {event?.kind === "room" && <div className="blackout" />}
        {event?.die && <Die face={event.die} />}
      </div>
    </section>
  );
}

/** The perks or relics on offer, which hang in the air. The choices say what they are. */
function Offers({ scene, onPoint }: Pick<Props, "scene" | "onPoint">) {
  const { perks = [], relics = [] } = scene;
  const settling = useSettling([...perks, ...relics].map(({ name }) => name).join());
  const kind = perks.length > 0 ? "perk" : "relic";
  return (
    <div className="offers" data-kind={kind} data-settling={settling}>
      {(kind === "perk" ? perks : relics).map((boon, place) => (
        <div
          key={boon.name}
          aria-hidden="true"
          title={boon.name}
          className={onPoint && "pointer-events-auto cursor-pointer hover:brightness-135"}
          data-meaning={`${kind} ${boon.name}`}
          onClick={() => onPoint?.("offer", place)}
        >
          <Figure {...boonArt(boon, kind)} className="size-full animate-breathe" />
        </div>
      ))}
    </div>
  );
}

function Loot({ scene, onPoint }: Pick<Props, "scene" | "onPoint">) {
  return (
    <ul aria-label="Items here" className="loot">
      {scene.items.map((item, place) => (
        <li
          // biome-ignore lint/suspicious/noArrayIndexKey: two items may be alike
          key={place}
          className={onPoint && scene.phase === "cleared" ? "cursor-pointer" : ""}
          data-meaning={`take ${item.name}`}
          onClick={() => onPoint?.("item", place)}
        >
          <Figure {...itemArt(item)} className="drop-shadow-[0_0_10px_#ffd84d88]" />
          <span className="rounded bg-black/70 p-1">
            {item.name}
            {scene.phase === "checkpoint" && <b className="block text-gold">{item.price} gold</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}
