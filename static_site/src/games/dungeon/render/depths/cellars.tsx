/** The first depth: brick vaults on timber posts, by torchlight. */
import { type Architecture, at, disc, each, FLOOR, type Painter, range, repeat } from "../pen.tsx";
import { chain, flame } from "../props.tsx";

const ARCH = "M-72 0v-130a72 72 0 0 1 144 0V0";
const TIMBER = "#3d2412";

const casks: Painter = () =>
  each([at(-33, -32), at(33, -32), at(0, -88)], (place) => (
    <g transform={place}>
      <circle r="32" fill="#2c2622" />
      <circle r="26" fill="#6b421f" />
      <path d="M-13-22v44M0-26v52M13-22v44" strokeWidth="1" />
      <circle cy="12" r="4" fill="#b98a3c" />
    </g>
  ));

const cell: Painter = () => (
  <path
    d={`${repeat(7, (bar) => `M${bar * 18 - 54} 0V${(bar - 3) ** 2 * 2.4 - 196}`)}M-66-40H66M-66-135H66`}
    stroke="#4d4640"
    strokeWidth="5"
  />
);

const shelves: Painter = (pen) =>
  each([-24, -74, -124], (y) => (
    <>
      {each(range(6), (place) => (
        <path
          d={`M${place * 20 - 57} ${y}v${-pen.between(10, 20)}l5-6v-9h4v9l5 6V${y}z`}
          fill={pen.pick(["#35522c", "#6a2420", "#7d6027", "#2c4348", "#1a110b"])}
        />
      ))}
      <path d={`M-66 ${y}H66v7H-66z`} fill={TIMBER} />
    </>
  ));

const stairs: Painter = (pen) =>
  each(range(7), (step) => (
    <path
      d={`M${step * 4 - 64} ${-step * 15}v-15H${64 - step * 4}v15z`}
      fill={pen.stone(22 - step * 3)}
    />
  ));

export const cellars: Architecture = {
  hue: 22,
  saturation: 32,
  light: "#ffa640",
  motes: "drift",
  doorway: "M-40 0v-92a40 40 0 0 1 80 0V0",
  paint(pen) {
    const width = pen.between(215, 270);
    const bays = pen.bays(width);
    const posts = bays.map((x) => x + width / 2);
    return (
      <>
        {pen.masonry(pen.between(36, 50), 19, 22)}
        {pen.paving(pen.between(56, 84), 19)}
        {each(bays, (x) => (
          <g transform={at(x, FLOOR)}>
            <path d={ARCH} fill="#0d0705" fillOpacity="0.86" />
            {pen.pick([casks, casks, cell, shelves, stairs])(pen)}
            <path d={ARCH} fill="none" strokeWidth="24" />
            <path
              d={ARCH}
              fill="none"
              stroke={pen.stone(38)}
              strokeWidth="19"
              strokeDasharray="23 3"
            />
          </g>
        ))}
        {pen.wash(`M0 ${FLOOR}h800v40H0z`, "#00000099")}
        {each(range(3), () => chain(pen.between(40, 760), pen.between(90, 170)))}
        {each(posts, (x) => (
          <g transform={at(x, 0)}>
            <path d="M-12 128-84 62h22L0 114 62 62h22L12 128z" fill={TIMBER} />
            <path d="M-14 60h28v244l6 12h-40l6-12z" fill="#54331a" />
            <path d="M-6 70v70m10 70v80M-5 235v50M6 80v40" strokeWidth="1" />
          </g>
        ))}
        <path d="M-5 40h810v26H-5z" fill={TIMBER} />
        <path d={repeat(14, (nail) => disc(nail * 60 + 10, 53, 2))} fill="#8a7a66" />
        {each(posts, (x) => (
          <>
            {flame(pen, x, 168, 0.95)}
            <path
              transform={at(x, 168)}
              d="M-11 0h22l-5 12-3 34h-6l-3-34zM-14 24h28v6h-28z"
              fill="#1c120c"
            />
          </>
        ))}
        <path
          d={repeat(
            70,
            () =>
              `M${pen.between(0, 800)} ${pen.between(310, 480)}l${pen.between(-14, 14)} ${pen.between(-3, 3)}`,
          )}
          stroke="#b8913f"
          strokeWidth="1.3"
          opacity="0.5"
        />
      </>
    );
  },
};
