// biome-ignore-all lint/a11y/useKeyWithClickEvents: number keys make the same moves
/** The picture: the room, its monsters or its loot, the turn order, and the event being told. */
import { type Event, HERO, type Monster, type Scene } from "../api.ts";
import { itemArt, monsterArt, pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { Vault } from "../render/Vault.tsx";
import { MonsterCard } from "./MonsterCard.tsx";
import { TurnOrder } from "./TurnOrder.tsx";
import "../render/room.css";

interface Props {
  scene: Scene;
  event?: Event;
  /** Changes with each event, so that its animation starts afresh. */
  beat: number;
  /** A shortcut for a mouse or a finger. The same moves are among the choices. */
  onPoint?(what: "monster" | "item" | "door", place: number): void;
}

export function RoomView({ scene, event, beat, onPoint }: Props) {
  const fighting = scene.phase === "encounter" || scene.phase === "combat";
  const struck = event?.who === HERO && ["hit", "critical", "harm"].includes(event.kind);
  const opened = scene.kind === "treasure" && scene.phase === "cleared" && scene.items.length > 0;
  const prop = pathOf(opened ? "open-treasure-chest" : scene.icon);
  const central = scene.monsters.length === 0;
  return (
    <section aria-label="Room" className="room">
      <Vault depth={scene.depth} seed={scene.title} daylight={scene.phase === "checkpoint"} />
      <Figure
        path={prop}
        tint={central ? "#d6a552" : "#6b5a48"}
        className={`absolute ${central ? "bottom-[30%] left-1/2 h-[38%] w-1/2 -translate-x-1/2" : "bottom-[34%] left-[4%] h-[24%] w-[14%] opacity-80"}`}
      />
      <div className="relative -mb-5 bg-linear-to-b from-black/85 from-40% px-2 pt-1 pb-6 text-center">
        <h1 className="room-title">{scene.title}</h1>
        {fighting && scene.order.length > 0 ? (
          <TurnOrder scene={scene} acting={event ? event.by : HERO} />
        ) : (
          <p className="text-sm leading-tight italic lg:text-base">{scene.text}</p>
        )}
      </div>
      {fighting ? (
        <ul
          aria-label="Monsters"
          className="relative flex min-h-0 flex-1 justify-center gap-1 px-1 pb-1 lg:gap-4"
        >
          {scene.monsters.map((monster, place) => (
            <Foe
              key={monster.name}
              monster={monster}
              place={place}
              event={event}
              beat={beat}
              onPoint={scene.phase === "combat" ? onPoint : undefined}
            />
          ))}
        </ul>
      ) : (
        <ul
          aria-label="Items here"
          className="absolute inset-x-1 bottom-2 flex flex-wrap justify-center gap-x-1 lg:gap-x-4"
        >
          {scene.items.map((item, place) => (
            <li
              // biome-ignore lint/suspicious/noArrayIndexKey: two items may be alike
              key={place}
              className={`grid w-17 animate-rise content-start justify-items-center text-center text-xs leading-none lg:w-24 lg:text-sm ${onPoint && scene.phase === "cleared" ? "cursor-pointer" : ""}`}
              data-meaning={`take ${item.name}`}
              onClick={() => onPoint?.("item", place)}
            >
              <Figure
                {...itemArt(item)}
                className="size-11 drop-shadow-[0_0_10px_#ffd84d88] lg:size-18"
              />
              <span className="rounded bg-black/70 p-1">
                {item.name}
                {scene.phase === "checkpoint" && (
                  <b className="block text-gold">{item.price} gold</b>
                )}
              </span>
            </li>
          ))}
        </ul>
      )}
      <div key={beat} aria-hidden="true">
        {struck && <div className="wounded" />}
        {event?.who === HERO && <Floating event={event} className="bottom-[8%] left-[12%]" />}
        {event?.die && <Die face={event.die} />}
      </div>
    </section>
  );
}

function Foe({
  monster,
  place,
  event,
  beat,
  onPoint,
}: Omit<Props, "scene"> & { monster: Monster; place: number }) {
  const aimedAt = event?.who === place;
  const doing = event?.by === place ? "attack" : aimedAt ? event.kind : "";
  return (
    <li
      className={`foe ${onPoint ? "cursor-pointer" : ""}`}
      onClick={() => onPoint?.("monster", place)}
      data-meaning={`attack ${monster.name}`}
      data-slain={monster.hp === 0 && !(aimedAt && event.kind !== "slain")}
    >
      <div
        key={doing && beat}
        data-doing={doing}
        className={`relative min-h-0 flex-1 ${monster.guardian ? "" : "max-h-[52%]"}`}
      >
        <Figure {...monsterArt(monster)} className="absolute inset-0 size-full animate-breathe" />
        {aimedAt && <Floating event={event} className="top-0 left-1/2" />}
      </div>
      <MonsterCard monster={monster} />
    </li>
  );
}

function Floating({
  event: { kind, amount, die },
  className,
}: {
  event: Event;
  className: string;
}) {
  const gain = kind === "heal" || kind === "level";
  const text =
    kind === "miss"
      ? "Miss"
      : amount
        ? `${gain ? "+" : "−"}${amount}${kind === "critical" ? "!" : ""}`
        : "";
  const ink = gain ? "text-lime" : kind === "miss" ? "text-ink" : "text-[#ff6a55]";
  return (
    <span
      aria-hidden="true"
      className={`floating ${ink} ${className}`}
      style={{ animationDelay: die ? "0.25s" : "0s" }}
    >
      {text}
    </span>
  );
}

function Die({ face }: { face: number }) {
  return (
    <svg viewBox="-50 -50 100 100" className="die" aria-hidden="true">
      <path
        d="M0-47 41-23v46L0 47-41 23v-46z"
        fill={face === 20 ? "#c98a12" : "#7a1712"}
        stroke="#f0d9a8"
        strokeWidth="3"
        strokeLinejoin="round"
      />
      <path
        d="M0-30 28 19h-56zV-47M-41-23 0-30l41 7L28 19l13 4M28 19 0 47l-28-28-13 4m13-4-13-42"
        fill="#ffffff14"
        stroke="#f0d9a888"
        strokeWidth="1.5"
      />
      <text y="13" textAnchor="middle" fontSize="28" fontWeight="700" fill="#fff">
        {face}
      </text>
    </svg>
  );
}
