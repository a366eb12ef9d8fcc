/** The buildings that Trading opens. */
import { Emblem } from "../emblems.tsx";
import { Colonnade, GOLD, House, PURPLE, STONE, TEAL, Tent } from "../masonry.tsx";
import { by, pair, SAND } from "./parts.tsx";

export function bazaar(level: number) {
  return (
    <>
      {level > 2 && (
        <>
          {pair(20, (x) => (
            <House x={x} up={4} w={6} h={35} fill={SAND} roof={["onion", GOLD, 11]} windows={[1]} />
          ))}
          <House
            up={4}
            w={28}
            h={26}
            fill={SAND}
            roof={["onion", TEAL, 24]}
            windows={[5]}
            flag={GOLD}
          />
        </>
      )}
      {level > 1 && <Tent up={2} w={level > 2 ? 22 : 30} h={level > 2 ? 21 : 34} fill="#d9861c" />}
      {level === 2 && <Emblem of="coin" up={37} size={0.6} />}
      <Tent
        x={level > 1 ? -17 : -7}
        up={-2}
        w={level > 1 ? 15 : 21}
        h={level > 1 ? 16 : 21}
        fill={level > 1 ? TEAL : "#d9861c"}
      />
      {level > 1 && <Tent x={17} up={-2} w={15} h={16} fill={PURPLE} />}
      <Emblem of="jars" x={level > 1 ? 6 : 12} up={-4} size={level > 1 ? 0.9 : 1.3} />
    </>
  );
}

export function bank(level: number) {
  const [w, h] = [by(level, 21, 31, 33), by(level, 14, 19, 21)];
  return (
    <>
      {level > 2 && (
        <>
          <House w={22} h={36} roof={["dome", TEAL, 13]} windows={[4]} />
          <House w={50} h={18} fill={STONE} roof={["battlements", STONE]} windows={[8, 8]} />
        </>
      )}
      {level > 1 && <House w={w + 10} h={2} up={-2} fill={STONE} />}
      <House w={w} h={h} roof={["cone", SAND, 9]} />
      <Colonnade w={w} h={h} />
      <Emblem of="coin" up={h + 3.5} size={0.45} />
      <Emblem of="scales" up={by(level, 22, 27, 48)} size={by(level, 0.9, 1.1, 1.2)} />
    </>
  );
}
