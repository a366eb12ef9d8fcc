/** The second depth: pointed arches and burial niches, lit by the fungus that is eating them. */
import {
  type Architecture,
  at,
  disc,
  each,
  FLOOR,
  type Painter,
  type Pen,
  range,
  repeat,
} from "../pen.tsx";
import { skull } from "../props.tsx";

const ARCH = "M-62 0v-140q0-62 62-102 62 40 62 102V0";

const ossuary: Painter = (pen) =>
  each([-14, -62, -110], (y) => (
    <>
      {each(
        [-36, -12, 12, 36],
        (x) => pen.between(0, 3) > 0 && skull(x, y, 0.95, pen.stone(pen.between(38, 58))),
      )}
      <path d={`M-58 ${y}H58v10H-58z`} fill={pen.stone(24)} />
    </>
  ));

const effigy: Painter = (pen) => (
  <>
    <path d="M-22 0-38-122l18-44h40l18 44L22 0z" fill={pen.stone(27)} />
    <path d="M-13-10-24-112q2-12 14-14-10-28 10-28t10 28q12 2 14 14L13-10z" fill={pen.stone(38)} />
    <path d="M-20-108 12-90M20-108-12-90M0-84v60M-9-72H9" />
  </>
);

const tunnel: Painter = (pen) => (
  <>
    {pen.glow(0, -60, 80)}
    {each([0.78, 0.56, 0.38], (size) => (
      <path
        d={ARCH}
        transform={at(0, (size - 1) * 60, size)}
        fill="none"
        stroke={pen.stone(size * 26)}
        strokeWidth="16"
      />
    ))}
  </>
);

function toadstool(pen: Pen, x: number, y: number, size: number, colour: string) {
  return (
    <g transform={`${at(x, y, size)} rotate(${pen.between(-14, 14)})`} strokeWidth={2 / size}>
      {pen.glow(0, -56, 95, colour)}
      <path d="M-9 0q8-26 3-54H7q-1 30 5 54z" fill="#b9d3c0" />
      <path d={disc(0, -54, 35, 7)} fill="#24463f" />
      <path d="M-37-54C-32-92 32-92 37-54q-37-9-74 0z" fill={colour} />
      <path
        d={disc(-16, -68, 5, 3) + disc(4, -75, 6, 3) + disc(20, -65, 4, 2.5)}
        fill="#f0fff4"
        stroke="none"
      />
    </g>
  );
}

export const crypt: Architecture = {
  hue: 158,
  saturation: 20,
  light: "#7dffb8",
  motes: "rise",
  doorway: "M-40 0v-82q0-36 40-58 40 22 40 58V0",
  paint(pen) {
    const width = pen.between(165, 205);
    const bays = pen.bays(width);
    const cap = pen.pick(["#4fe0a4", "#b980f0", "#58cfe0"]);
    const root = () =>
      `M${pen.between(0, 800)} 0q${pen.between(-30, 30)} 50 0 ${pen.between(50, 90)}t${pen.between(-12, 12)} ${pen.between(20, 70)}`;
    return (
      <>
        {pen.masonry(74, 38, 17)}
        {pen.paving(130, 14)}
        {each(bays, (x) => (
          <g transform={at(x, FLOOR)}>
            <path d={ARCH} fill="#030a09" />
            {pen.pick([ossuary, ossuary, effigy, tunnel])(pen)}
            <path d={ARCH} fill="none" strokeWidth="17" />
            <path d={ARCH} fill="none" stroke={pen.stone(34)} strokeWidth="12" />
            <g transform={at(width / 2, 0)} fill={pen.stone(28)}>
              <path d="M-9-170q-4-80-76-132h18Q-12-262 0-210q12-52 67-92h18Q13-250 9-170z" />
              <path d="M-11-164h22V-10h-22zM-4-164v154M4-164v154M-17-176h34l-5 12h-24zM-14-10h28l5 18h-38z" />
            </g>
          </g>
        ))}
        <path
          d={repeat(16, root)}
          fill="none"
          stroke="#13251a"
          strokeWidth="5"
          strokeLinecap="round"
        />
        <path
          d={repeat(14, root)}
          fill="none"
          stroke="#3f7a4c"
          strokeWidth="4"
          strokeDasharray="2 7"
          strokeLinecap="round"
        />
        <path
          d={repeat(26, () =>
            disc(
              pen.between(0, 800),
              pen.between(304, 440),
              pen.between(14, 50),
              pen.between(3, 8),
            ),
          )}
          fill="#2c5c38"
          stroke="none"
          opacity="0.55"
        />
        {each(range(4), () => pen.glow(pen.between(0, 800), 305, 220, "#9fe8c8", 0.16))}
        {each(
          [
            pen.between(30, 110),
            pen.between(215, 275),
            pen.between(590, 630),
            pen.between(720, 780),
          ],
          (x, index) => (
            <>
              {toadstool(
                pen,
                x,
                316,
                index % 3 ? pen.between(7, 11) / 10 : pen.between(16, 23) / 10,
                cap,
              )}
              {toadstool(pen, x + pen.pick([-30, 30]), 324, 0.5, pen.look.light)}
            </>
          ),
        )}
      </>
    );
  },
};
