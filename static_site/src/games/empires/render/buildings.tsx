/** The capital's buildings, at levels 1 to 3. Each stands on the origin, within 56 units by 66. */
import type { ReactElement } from "react";
import { Emblem } from "./emblems.tsx";
import {
  At,
  across,
  BLUE,
  Colonnade,
  GOLD,
  GREEN,
  House,
  PLASTER,
  PURPLE,
  RED,
  Smoke,
  STONE,
  TEAL,
  Tent,
  THATCH,
  TIMBER,
} from "./masonry.tsx";
import { SCENERY } from "./scenery.tsx";

const BASALT = "#4d4655";
const BRICK = "#cf8a62";
const LILAC = "#cdbfdd";
const SAND = "#f0cf93";
const LAMP = "#ffe27a";

/** Draws a thing on each side of the middle. */
function pair(x: number, draw: (x: number) => ReactElement) {
  return (
    <>
      {draw(-x)}
      {draw(x)}
    </>
  );
}

/** The value for this level, of those for 1, 2 and 3. */
function by(level: number, ...values: [number, number, number]): number {
  return values[level - 1] ?? values[2];
}

function farms(level: number) {
  return (
    <>
      {level > 2 && (
        <>
          <House x={3} up={8} w={13} h={29} roof={["cone", RED, 10]} windows={[0, 0, 1]} />
          <Emblem of="sails" x={3} up={39} size={1.15} />
        </>
      )}
      {level > 1 && (
        <>
          <House x={13} up={4} w={20} h={15} fill={RED} roof={["dome", "#8a6a48", 11]} />
          <path d="M8-4v-10h10v10L8-14M8-4l10-10" fill="none" stroke={PLASTER} />
        </>
      )}
      <House x={-12} up={3} w={19} h={10} roof={["hip", THATCH, 10]} windows={[2]} door />
      <Emblem of="field" x={5} up={-4} />
      <Emblem of="hay" x={-19} up={-4} />
      {level > 2 && <Emblem of="hay" x={22} up={-4} />}
    </>
  );
}

function mint(level: number) {
  const h = by(level, 13, 20, 25);
  const chimney = (x: number) => (
    <>
      <House x={x} w={4} h={h + 12} fill={BRICK} />
      <Smoke x={x} up={h + 13} />
    </>
  );
  return (
    <>
      {level > 2 ? pair(18, chimney) : chimney(10)}
      {level > 1 && (
        <House
          w={44}
          h={by(level, 0, 11, 17)}
          fill={STONE}
          roof={["hip", "#b8862f", 6]}
          windows={[6]}
        />
      )}
      <House
        w={24}
        h={h}
        fill={STONE}
        roof={level > 2 ? ["dome", GOLD, 17] : ["hip", "#b8862f", 9]}
        door
      />
      <Emblem of="coin" up={by(level, 15, 17, 17)} size={by(level, 1, 1.2, 1.2)} />
      {level > 2 && <Emblem of="crown" up={41} size={1.3} />}
      <Emblem of={level > 1 ? "coins" : "anvil"} x={-16} up={-3} />
      {level > 2 && <Emblem of="coins" x={17} up={-3} />}
    </>
  );
}

function scriptorium(level: number) {
  const h = by(level, 16, 24, 33);
  return (
    <>
      {level > 2 &&
        pair(14, (x) => <House x={x} w={8} h={36} roof={["cone", BLUE, 19]} windows={[1, 1]} />)}
      {level > 1 && (
        <>
          <House w={46} h={11} roof={["hip", BLUE, 7]} />
          <Colonnade w={44} h={11} />
        </>
      )}
      <House w={21} h={h} roof={["cone", BLUE, 12]} door />
      {level > 1 && <Emblem of="rose" up={level > 2 ? 25 : 22} size={level > 2 ? 1.3 : 1} />}
      <Emblem of="scroll" up={12} />
      <Emblem of="quill" x={level > 2 ? 0 : 5} up={h + (level > 2 ? 11 : 6)} />
    </>
  );
}

function scouts(level: number) {
  const stilts = by(level, 0, 1, 1.5);
  return (
    <>
      <At x={level > 1 ? -17 : 8} up={7} size={by(level, 1, 1.2, 1.5)}>
        {SCENERY.pine}
      </At>
      {level > 1 && (
        <>
          <Emblem of="stilts" x={11} up={2} size={stilts} />
          <House
            x={11}
            up={2 + 22 * stilts}
            w={13 * stilts ** 0.7}
            h={9}
            fill={TIMBER}
            windows={[level]}
            glass={LAMP}
            roof={level > 2 ? ["battlements", TIMBER] : ["cone", GREEN, 8]}
          />
        </>
      )}
      {level > 2 && (
        <>
          <Emblem of="beacon" x={11} up={48} size={1.3} />
          <House
            x={-6}
            up={14}
            w={14}
            h={11}
            fill={TIMBER}
            windows={[2]}
            glass={LAMP}
            roof={["cone", GREEN, 9]}
            flag={GOLD}
          />
        </>
      )}
      <House x={-7} w={24} h={10} fill={TIMBER} roof={["hip", GREEN, 8]} door />
      <path d="M-20-2.5h10m6 0H6M-20-5h10m6 0H6M-20-7.5H6" strokeWidth="0.5" />
      <Emblem of="target" x={level > 1 ? 20 : 13} up={-3} />
    </>
  );
}

function hospice(level: number) {
  const h = by(level, 17, 24, 27);
  const tiles = "#d98a7a";
  return (
    <>
      {level > 2 && (
        <House w={10} h={46} fill="#fffaf0" roof={["dome", tiles, 8]} windows={[2]} flag={RED} />
      )}
      {level > 1 && (
        <House
          w={by(level, 0, 40, 48)}
          h={by(level, 0, 11, 19)}
          fill="#fffaf0"
          roof={["hip", tiles, 8]}
          windows={level > 2 ? [8, 8] : [6]}
          glass={BLUE}
        />
      )}
      <House w={20} h={h} fill="#fffaf0" roof={["cone", tiles, 11]} door />
      <Emblem of="heart" up={by(level, 12, 16, 17)} size={by(level, 1, 1.3, 1.4)} />
      <Emblem of="herbs" x={15} up={-3} />
      {level > 1 && <Emblem of="herbs" x={-15} up={-3} />}
    </>
  );
}

function barracks(level: number) {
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

function keep(level: number) {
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

function alchemist(level: number) {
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

function observatory(level: number) {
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

function bazaar(level: number) {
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

function bank(level: number) {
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

function stewards(level: number) {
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

function college(level: number) {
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

/** Stands in for a picture that this page does not have. */
function guildhall(level: number) {
  return (
    <>
      {level > 2 &&
        pair(18, (x) => (
          <House x={x} w={10} h={32} fill={STONE} roof={["cone", RED, 12]} windows={[1, 1]} />
        ))}
      {level > 1 && <House w={38} h={12} roof={["hip", RED, 7]} windows={[6]} />}
      <House
        w={20}
        h={by(level, 15, 23, 33)}
        roof={["cone", RED, 11]}
        windows={Array(level).fill(3)}
        flag={GOLD}
        door
      />
    </>
  );
}

const PICTURES = new Map(
  Object.entries({
    farms,
    mint,
    scriptorium,
    scouts,
    hospice,
    barracks,
    keep,
    alchemist,
    observatory,
    bazaar,
    bank,
    stewards,
    college,
  }),
);

export function BuildingPicture({ picture, level }: { picture: string; level: number }) {
  return (PICTURES.get(picture) ?? guildhall)(level);
}
