/** The buildings that Magic opens. */
import { Emblem } from "../emblems.tsx";
import { House, PURPLE, Smoke } from "../masonry.tsx";
import { by, LAMP, LILAC, pair } from "./parts.tsx";

export function alchemist(level: number) {
  return (
    <>
      {level > 2 && (
        <>
          <House
            x={5}
            up={3}
            w={17}
            h={25}
            fill={LILAC}
            roof={["battlements", LILAC]}
            windows={[2]}
            glass="#8fe06a"
          />
          <Emblem of="flask" x={5} up={30} size={1.5} />
          <Smoke x={5} up={56} fill="#c9a2ee" />
        </>
      )}
      <g transform="skewX(4)">
        <House
          x={-10}
          w={18}
          h={by(level, 12, 20, 20)}
          fill={LILAC}
          roof={["cone", PURPLE, 15]}
          windows={level > 1 ? [2] : []}
          glass="#8fe06a"
          door
        />
      </g>
      {level > 1 && <Emblem of="still" x={11} size={1.4} />}
      {level === 2 && <Smoke x={12} up={23} fill="#c9a2ee" />}
      <Emblem of="flask" x={level > 1 ? -22 : 9} up={-3} size={level > 1 ? 0.8 : 1.1} />
      {level === 1 && <Smoke x={9} up={18} fill="#c9a2ee" />}
    </>
  );
}

export function observatory(level: number) {
  const [h, night] = [by(level, 20, 29, 37), "#3f4690"];
  const wing = (x: number) => (
    <House
      x={x}
      w={12}
      h={by(level, 0, 10, 18)}
      fill={LILAC}
      roof={["dome", night, 8]}
      windows={[1]}
      glass={LAMP}
    />
  );
  return (
    <>
      {level > 2 ? pair(14, wing) : level > 1 && wing(-12)}
      {level > 2 && <Emblem of="orrery" up={55} />}
      <Emblem of="telescope" x={3} up={h + 3} size={by(level, 0.8, 1.1, 1.2)} />
      <House
        w={by(level, 13, 16, 17)}
        h={h}
        fill={LILAC}
        roof={["dome", night, by(level, 8, 10, 11)]}
        windows={[0, 2, 1].slice(0, level)}
        glass={LAMP}
        door
      />
      <Emblem of="star" up={level > 1 ? h + 1 : 14} size={0.85} />
      {level > 2 && pair(17, (x) => <Emblem of="star" x={x} up={x < 0 ? 42 : 33} size={0.55} />)}
    </>
  );
}
