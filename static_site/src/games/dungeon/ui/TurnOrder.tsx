import { HERO, type Scene } from "../api.ts";

export function TurnOrder({ scene, acting }: { scene: Scene; acting?: number | null }) {
  return (
    <ol aria-label="Turn order" className="flex justify-center gap-x-1 text-xs lg:text-sm">
      {scene.order.map(([who = HERO, initiative]) => (
        <li
          key={who}
          aria-current={who === acting}
          className={`${who === HERO ? "shrink-0" : "truncate"} rounded-full border border-edge bg-black/70 px-2 aria-[current=true]:border-gold aria-[current=true]:text-gold ${scene.monsters[who]?.hp === 0 ? "line-through" : ""}`}
        >
          <b>{initiative}</b> {scene.monsters[who]?.name ?? "You"}
        </li>
      ))}
    </ol>
  );
}
