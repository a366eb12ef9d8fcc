/** The buildings that Wisdom opens. */
import { Emblem } from "../emblems.tsx";
import { across, GOLD, House, STONE, TEAL } from "../masonry.tsx";
import { BRICK, by, LAMP, pair } from "./parts.tsx";

export function stewards(level: number) {
  const [w, h] = [by(level, 26, 36, 36), by(level, 13, 18, 22)];
  const beams = across(w, 4).map(
    (x, index) =>
      `M${x - w / 8} -8v${8 - h}${index % 2 ? `m0 ${h - 8}l${w / 4} ${8 - h}` : `l${w / 4} ${h - 8}`}`,
  );
  const clock = by(level, 18, 32, 41);
  return (
    <>
      <House w={w} h={h} roof={["hip", TEAL, 9]} door />
      <path d={`M${-w / 2}-8h${w}${beams.join("")}`} fill="none" strokeWidth="0.8" />
      {level > 1 && (
        <House
          w={12}
          h={clock + 6}
          fill={STONE}
          roof={["cone", TEAL, by(level, 0, 9, 13)]}
          windows={[0, 0, 1, 1].slice(0, level + 1)}
          door
        />
      )}
      {level > 2 &&
        pair(20, (x) => (
          <House
            x={x}
            up={-1}
            w={11}
            h={24}
            roof={["cone", TEAL, 11]}
            windows={[2, 2, 2]}
            flag={GOLD}
          />
        ))}
      <Emblem of="clock" up={clock} />
    </>
  );
}

export function college(level: number) {
  const h = by(level, 18, 24, 25);
  return (
    <>
      {level > 2 && (
        <>
          <House w={24} h={37} roof={["dome", "#6f8794", 14]} windows={[5]} />
          <House
            w={52}
            h={18}
            fill={BRICK}
            roof={["hip", "#6f8794", 6]}
            windows={[10, 10]}
            glass={LAMP}
          />
        </>
      )}
      <House
        w={22}
        h={h}
        fill={BRICK}
        roof={level > 1 ? ["battlements", BRICK] : ["hip", "#6f8794", 7]}
        door
      />
      {level > 1 &&
        pair(14, (x) => (
          <House
            x={x}
            w={7}
            h={29}
            fill={BRICK}
            roof={["onion", "#6f8794", 10]}
            windows={[1, 1, 1]}
            glass={LAMP}
          />
        ))}
      <Emblem of="book" up={by(level, 12, 16, 16)} size={1.15} />
      <Emblem of="owl" up={by(level, 25, 27, 50)} size={by(level, 0.8, 1, 1.1)} />
    </>
  );
}
