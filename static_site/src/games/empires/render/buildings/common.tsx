/** The buildings that need no skill. */
import { Emblem } from "../emblems.tsx";
import {
  At,
  BLUE,
  Colonnade,
  GOLD,
  GREEN,
  House,
  PLASTER,
  RED,
  Smoke,
  STONE,
  THATCH,
  TIMBER,
} from "../masonry.tsx";
import { SCENERY } from "../scenery.tsx";
import { BRICK, by, LAMP, pair } from "./parts.tsx";

export function farms(level: number) {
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

export function mint(level: number) {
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

export function scriptorium(level: number) {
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

export function scouts(level: number) {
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

export function hospice(level: number) {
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

/** Stands in for a picture that this page does not have. */
export function guildhall(level: number) {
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
