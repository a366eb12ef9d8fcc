/** The buildings that Fear opens. */
import { Emblem } from "../emblems.tsx";
import { House, RED, STONE, Tent } from "../masonry.tsx";
import { BASALT, by, pair } from "./parts.tsx";

export function barracks(level: number) {
  if (level === 1)
    return (
      <>
        <Tent x={-9} up={3} w={20} h={22} />
        <Emblem of="spears" x={20} up={2} />
        <Tent x={8} up={-2} w={17} h={17} />
        <Emblem of="shield" x={-15} up={2} size={0.8} />
      </>
    );
  const h = by(level, 0, 20, 32);
  return (
    <>
      <House
        up={3}
        w={level > 2 ? 24 : 34}
        h={h + 3}
        fill={STONE}
        roof={["battlements", STONE]}
        windows={level > 2 ? [3] : []}
        flag={RED}
        door
      />
      {level > 2 &&
        pair(18, (x) => (
          <House
            x={x}
            up={2}
            w={12}
            h={30}
            fill={STONE}
            roof={["cone", RED, 12]}
            windows={[1, 1]}
            flag={RED}
          />
        ))}
      <Emblem of="shield" up={18} size={1.1} />
      {pair(16, (x) => (
        <Tent x={x} up={-3} w={15} h={15} />
      ))}
    </>
  );
}

export function keep(level: number) {
  const h = by(level, 23, 33, 46);
  const turret = (height: number) => (x: number) => (
    <House x={x} w={8} h={height} fill={BASALT} roof={["cone", "#7d1c1c", 14]} />
  );
  return (
    <>
      {level > 2 && pair(12, turret(31))}
      {level > 1 && <House w={38} h={9} fill={BASALT} roof={["battlements", BASALT]} />}
      {level > 1 && pair(by(level, 0, 16, 21), turret(15))}
      <House w={16} h={h} fill={BASALT} roof={["battlements", BASALT]} />
      {level > 1 && <Emblem of="horns" up={h} size={by(level, 0, 0.9, 1.2)} />}
      <Emblem of="eye" up={h - 7} size={by(level, 1, 1.1, 1.4)} />
      <path d="M-3.5 0v-6L0-10l3.5 4v6zM-1.2 0v-8M1.2 0v-8" fill="#d8442a" strokeWidth="0.7" />
    </>
  );
}
