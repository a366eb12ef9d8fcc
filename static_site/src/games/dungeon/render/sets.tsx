/** What is set in each kind of room, in front of its depth's architecture. */
import type { Scene } from "../api.ts";
import { at, disc, each, FLOOR, INK, type Painter, type Pen, range, repeat } from "./pen.tsx";
import { beam, bones, brazier, candles, chain, dais, rock, sigil, skull } from "./props.tsx";

/** The middle of what is set, which leaves the left to the hero. */
export const CENTRE = 450;
/** Monsters stand this far right of the centre. */
const TOWARDS_FOES = 30;
const GOLD = "#f2bd42";
const STEEL = "#aab4c0";

const monsters: Painter = (pen) =>
  each(range(3), (third) => bones(pen, third * 260 + pen.between(40, 220), pen.between(325, 365)));

const elite: Painter = (pen) => {
  const cloth = pen.pick(["#8c1626", "#5a1c7c"]);
  return (
    <>
      {pen.wash("M0 0h800v500H0z", "#3a001888", "#3a001822")}
      {sigil(pen, CENTRE + TOWARDS_FOES, 372, 240, "#ff4a6a")}
      {each([230, 350, 610, 730], (x) => (
        <g transform={at(x, 70)}>
          <path
            d={`M-32 0h64v${pen.between(120, 150)}l-13-16-9 26-12-24-14 18-16-14z`}
            fill={cloth}
          />
          <path d="M-25 6v100M25 6v100M-18 84l36-22M18 84l-36-22" stroke={GOLD} strokeWidth="3" />
          <path d="M-42 0h84M-30 0 0-70 30 0" fill="none" strokeWidth="5" />
          {skull(0, 62, 1.4, GOLD)}
        </g>
      ))}
      {each([90, 215, 690, 760], (x) => (
        <g transform={`${at(x, 345)} rotate(${pen.between(-9, 9)})`}>
          <path d="M-4 0v-110l4-26 4 26V0z" fill="#4a2e18" />
          {skull(0, -88, 1.2)}
        </g>
      ))}
    </>
  );
};

const guardian: Painter = (pen) => {
  const gate = `${pen.look.doorway}z`;
  return (
    <g transform={at(TOWARDS_FOES, 0)}>
      <g transform={`${at(CENTRE, FLOOR)} scale(2.7 1.75)`} strokeWidth="1">
        <path d={gate} strokeWidth="19" />
        <path d={gate} stroke={pen.stone(36)} strokeWidth="16" strokeDasharray="17 1.5" />
        {pen.wash(gate, "#050203", pen.look.light)}
        <path
          d={`${repeat(7, (bar) => `M${bar * 10 - 30} -4V${Math.abs(bar - 3) * 8 - 130}`)}M-40-28h80M-40-58h80M-40-88h80`}
          strokeWidth="3"
        />
      </g>
      {dais(pen, CENTRE, 338, 400, 3)}
      {pen.wash(`M${CENTRE - 62} 297h124l100 203h-324z`, "#8c1c1cdd", "#4a0c0ccc")}
      <path
        d={`M${CENTRE - 54} 297l-90 203M${CENTRE + 54} 297l90 203`}
        stroke={GOLD}
        opacity="0.6"
      />
      {each([-178, 178], (aside) => brazier(pen, CENTRE + aside, 338))}
    </g>
  );
};

const blades: Painter = (pen) =>
  each([310, 450, 590], (x) => (
    <g transform={`${at(x, 0)} rotate(${pen.between(-16, 16)})`}>
      <path d="M-4 0h8v170h-8z" fill="#3a332e" />
      <path d="M-58 150q36 20 48 6h20q12 14 48-6C48 214-48 214-58 150z" fill={STEEL} />
      <path d="M-48 168C-26 198 26 198 48 168" fill="none" stroke="#fff" />
    </g>
  ));

const crusher: Painter = (pen) => (
  <>
    {each([320, 580], (x) => chain(x, 110))}
    <path
      d={repeat(10, (tooth) => `M${302 + tooth * 30} 140l13 ${pen.between(36, 56)} 13-${46}z`)}
      fill={STEEL}
    />
    <path d="M290 104h320v40H290z" fill="#3a332e" />
    <path d={repeat(10, (rivet) => disc(315 + rivet * 30, 124, 4))} fill={STEEL} />
  </>
);

const trap: Painter = (pen) => (
  <>
    {pen.pick([blades, crusher])(pen)}
    <path d="M310 338h280l70 78H250z" fill="#070303" stroke={pen.stone(40)} strokeWidth="6" />
    {pen.glow(CENTRE, 385, 210, "#ff3a2a", 0.24)}
    {each(range(3), (row) =>
      each(range(8 + row), (spike) => (
        <g transform={at(322 - row * 24 + spike * 37, 362 + row * 25, pen.between(8, 12) / 10)}>
          <path d="M-7 0 0-42 7 0z" fill={STEEL} />
          <path d="M0 0v-40L6 0z" fill="#5a626e" stroke="none" />
        </g>
      )),
    )}
    {bones(pen, pen.between(660, 720), 385)}
  </>
);

const shrine: Painter = (pen) => {
  const petals = pen.pick([8, 10, 12]);
  return (
    <>
      {pen.glow(CENTRE, 200, 250, "#ffe9a8")}
      <g transform={at(CENTRE, 196)}>
        <circle r="104" fill={pen.stone(40)} />
        <circle r="92" fill="#241a20" />
        {each(range(petals), (petal) => (
          <path
            transform={`rotate(${(petal * 360) / petals})`}
            d="M0-24C-30-60-18-80 0-90 18-80 30-60 0-24z"
            fill={petal % 2 ? "#ffdf8a" : pen.look.light}
            opacity="0.8"
          />
        ))}
      </g>
      {dais(pen, CENTRE, 372, 300, 3)}
      <path transform={at(CENTRE, 336)} d="M-62 0v-32h-10v-12H72v12H62V0z" fill={pen.stone(52)} />
      <path
        transform={at(CENTRE, 292)}
        d="M-26 0h52v30L0 40l-26-10z"
        fill="#f0e6cc"
        stroke={GOLD}
      />
      {each([-150, -96, 96, 150], (aside) =>
        candles(pen, CENTRE + aside, 296 + Math.abs(aside) / 2),
      )}
    </>
  );
};

function coins(pen: Pen, x: number, y: number, size: number) {
  const coin = () => {
    const aside = pen.between(-48, 48);
    return disc(aside, -pen.between(-4, 32 - Math.round(Math.abs(aside) * 0.62)), 5, 2.4);
  };
  return (
    <g transform={at(x, y, size)} strokeWidth="1">
      {pen.glow(0, -14, 100, GOLD, 0.7)}
      <path d="M-62 2C-34-8-20-40 0-40S34-8 62 2Q0 12-62 2z" fill="#c98f22" strokeWidth="2" />
      <path d={repeat(26, coin)} fill="#ffdf70" stroke="#7a5210" />
      <path
        d={`M${pen.between(-26, 14)} -14l4-6h7l4 6-7 9z`}
        fill={pen.pick(["#f0405a", "#4fd0f0", "#6ae07a"])}
      />
      <path
        d={`M${pen.between(-30, 30)} -52l2 8 8 2-8 2-2 8-2-8-8-2 8-2z`}
        fill="#fff"
        stroke="none"
      />
    </g>
  );
}

const treasure: Painter = (pen) => (
  <>
    {beam(pen, CENTRE, 370, "#ffdf8a")}
    {each([-170, 160, 270], (aside) =>
      coins(pen, CENTRE + aside + pen.between(-20, 20), 330, pen.between(10, 17) / 10),
    )}
    {dais(pen, CENTRE, 362, 240, 2)}
    {each([-110, 120], (aside) => coins(pen, CENTRE + aside, pen.between(372, 392), 0.7))}
  </>
);

const event: Painter = (pen) => {
  const colour = pen.pick(["#c49bff", "#7fe6ff", "#ff9bd8"]);
  return (
    <>
      {pen.wash("M0 0h800v500H0z", "#12062eaa", "#12062e44")}
      {pen.glow(CENTRE, 240, 220, colour)}
      {sigil(pen, CENTRE, 352, 150, colour)}
      {each([-165, -112, 112, 165], (aside) => (
        <g
          transform={`${at(CENTRE + aside, 240 + Math.abs(aside) * 0.72, pen.between(8, 11) / 10)} rotate(${pen.between(-6, 6)})`}
        >
          <path d="M-19 0l-3-84 14-28 22 10 8 30L19 0z" fill={pen.stone(24)} />
          <path d="M-8-112l22 10 8 30L19 0H9l2-76z" fill={pen.stone(14)} stroke="none" />
          <path
            d={pen.pick([
              "M3-76a16 16 0 1 0 0 30 20 20 0 0 1 0-30z",
              "M-4-80l10 20-10 20-10-20zM-4-63v6",
              "M-14-70q5-7 10 0t10 0M-14-58q5-7 10 0t10 0M-14-46q5-7 10 0t10 0",
            ])}
            fill="none"
            stroke={colour}
            strokeWidth="3"
          />
        </g>
      ))}
    </>
  );
};

const landing: Painter = (pen) => {
  const stripe = pen.pick(["#b8322a", "#2a6a8c", "#3c7a3a"]);
  return (
    <>
      <g transform={at(270, FLOOR, 1.5)} strokeWidth="1.4">
        <path d={pen.look.doorway} strokeWidth="17" />
        <path d={pen.look.doorway} stroke={pen.stone(42)} strokeWidth="14" strokeDasharray="17 2" />
        {pen.wash(pen.look.doorway, "#ffffff", "#ffd98a")}
        {each(range(7), (step) => (
          <path
            d={`M${step * 2 - 40} ${-step * 10}v-10H${40 - step * 2}v10z`}
            fill={pen.stone(40 + step * 7)}
            stroke={pen.stone(30 + step * 6)}
          />
        ))}
      </g>
      {pen.glow(270, 170, 230, "#ffeec2")}
      {pen.wash("M210 300h120l150 200H110z", "#ffeec266")}
      <g transform={at(500, 336)}>
        <path d="M-104 0v-170h208V0z" fill="#22130c" />
        {pen.glow(0, -100, 130, "#ffc45e")}
        <path d="M-44-50q0-42 22-50-6-40 22-44 28 4 22 44 22 8 22 50z" fill="#6a4a8c" />
        <path d={disc(0, -112, 14, 17)} fill={INK} />
        <path d={disc(-6, -114, 2.6) + disc(6, -114, 2.6)} fill="#ffe07a" stroke="none" />
        <path
          d="M-110 0v-176h9V0zM101 0v-176h9V0zM-104 0v-48h208V0zM-104-32h208M-104-16h208"
          fill="#5e391b"
        />
        <path d="M-118-58h236v11h-236z" fill="#8a5a2b" />
        {each([-84, -64, 62, 84], (x) => (
          <path
            d={`M${x - 4} -88h8v10c12 6 8 20-4 20s-16-14-4-20z`}
            fill={pen.pick(["#f0607a", "#6ad0f0", "#8fe07a", GOLD])}
          />
        ))}
        {each(range(8), (panel) => (
          <path
            d={`M${panel * 24 - 96} -204h24L${panel * 32 - 96} -164a16 13 0 0 1-32 0z`}
            fill={panel % 2 ? "#f0e2bd" : stripe}
          />
        ))}
      </g>
    </>
  );
};

/** The stair that the hero came down, and the rocks that have closed it. */
export const threshold: Painter = (pen) => (
  <>
    {each([110, 690], (x) =>
      each(range(14), (index) => {
        const row = Math.floor(index / 4);
        return rock(
          pen,
          x + pen.between(-30, 30) * (row + 1),
          262 + row * 32,
          pen.between(12, 24) / 10,
        );
      }),
    )}
    {each([130, 670], (x) => beam(pen, x, 380, "#cfe0ff"))}
  </>
);

export const SETS = {
  monsters,
  elite,
  guardian,
  trap,
  shrine,
  treasure,
  event,
  landing,
  threshold,
};

export function setOf({ phase, kind, elite }: Scene): keyof typeof SETS {
  if (phase === "creation") return "threshold";
  if (phase === "checkpoint") return "landing";
  return elite && kind === "monsters" ? "elite" : kind;
}
