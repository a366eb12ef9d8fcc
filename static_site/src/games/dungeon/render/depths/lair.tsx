/** The last depth: a cavern of basalt and old ribs, lit from below by lava. */
import { type Architecture, at, each, FLOOR, type Pen, range, repeat } from "../pen.tsx";
import { rock } from "../props.tsx";

const LAVA = "#ff7a1f";

function lavaFall(pen: Pen, x: number) {
  const half = pen.between(10, 24);
  return (
    <g transform={at(x, 0)}>
      {pen.glow(0, 200, 210)}
      {pen.wash(
        `M${-half} 0H${half}q-6 200 16 284H${-half - 16}q22-84 16-284z`,
        "#e0380f",
        "#ffe07a",
      )}
      <path
        d={repeat(
          7,
          () =>
            `M${pen.between(4 - half, half - 4)} ${pen.between(40, 230)}v${pen.between(16, 44)}`,
        )}
        stroke="#fff0b0"
        opacity="0.7"
      />
    </g>
  );
}

/** Six-sided columns, which step down from a wall of the cavern towards its middle. */
function basalt(pen: Pen, from: number, towards: number) {
  return each(range(7), (step) => {
    const top = 50 + step * 36 + pen.between(-24, 16);
    return (
      <g transform={`translate(${from + towards * step * 33} 0) scale(${towards} 1)`}>
        <path d={`M0 ${top}h34V308l-17 6-17-6z`} fill={pen.stone(pen.between(9, 13))} />
        <path d={`M22 ${top}h12V308l-12 4z`} fill="#7c2a12" />
        <path d={`M0 ${top}l11-6h13l10 6-12 6H10z`} fill={pen.stone(26)} />
      </g>
    );
  });
}

export const lair: Architecture = {
  hue: 6,
  saturation: 26,
  light: "#ff6a2b",
  motes: "rise",
  doorway: "M-40 0l-3-70 12-42L0-136l31 24 12 42L40 0",
  paint(pen) {
    const ribs = pen.between(0, 2) > 0;
    const cracks = repeat(15, () => {
      const jag = () => `l${pen.between(8, 38)} ${pen.between(-9, 11)}`;
      return `M${pen.between(-40, 760)} ${pen.between(322, 480)}${repeat(4, jag)}`;
    });
    return (
      <>
        {pen.wash(`M0 0h800v${FLOOR}H0z`, "#1a0506", "#b8360f")}
        <path d={`${pen.ridge(215, -120, 42)}V${FLOOR}H0z`} fill="#4d130c" stroke="none" />
        {each([pen.between(230, 380), pen.between(480, 620)].slice(pen.between(0, 1)), (x) =>
          lavaFall(pen, x),
        )}
        <path d={`${pen.ridge(268, -52, 30)}V${FLOOR}H0z`} fill="#2a0b09" stroke="none" />
        {pen.wash("M0 274h800v40H0z", "#ffd45e", "#e8420f")}
        <path
          d={repeat(
            16,
            () => `M${pen.between(0, 800)} ${pen.between(279, 296)}h${pen.between(10, 40)}`,
          )}
          stroke="#8c230c"
          strokeLinecap="round"
        />
        <path d={`${pen.ridge(300, 12, 36)}V500H0z`} fill={pen.stone(12)} />
        {pen.glow(400, 296, 480, LAVA, 0.24)}
        <g fill="none">
          <path d={cracks} stroke={LAVA} strokeWidth="8" opacity="0.2" />
          <path d={cracks} stroke="#ffa23a" strokeWidth="1.8" />
        </g>
        {ribs &&
          each([0.62, 0.8, 1], (size) =>
            each([-1, 1], (side) => (
              <path
                transform={`translate(420 306) scale(${side * size} ${size})`}
                d="M232 0C262-130 170-246 36-262 150-226 216-130 204 0z"
                fill={`hsl(28 34% ${size * 46}%)`}
              />
            )),
          )}
        {basalt(pen, pen.between(-50, -5), 1)}
        {basalt(pen, pen.between(805, 850), -1)}
        <path d={`${pen.ridge(40, 100, 24)}V0H0z`} fill="#170707" stroke="#5e1c0e" />
        {each(range(6), () =>
          rock(pen, pen.between(0, 800), pen.between(318, 350), pen.between(4, 9) / 10),
        )}
      </>
    );
  },
};
