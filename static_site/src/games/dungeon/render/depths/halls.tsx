/** The third depth: marble colonnades under cold light, ankle-deep in water. */
import { type Architecture, at, disc, each, FLOOR, type Pen, range, repeat } from "../pen.tsx";

const WINDOW = "M-34 0v-112a34 34 0 0 1 68 0V0z";

function column(pen: Pen, x: number) {
  const broken = pen.between(0, 3) === 0;
  const top = broken ? pen.between(170, 240) : 66;
  return (
    <g transform={at(x, 0)} fill={pen.stone(62)}>
      {pen.wash("M-24 322h48l-4 130h-40z", "#cfe0ff55")}
      <path d={`M-21 304V${top}${broken ? "l11-13 9 9 10-19 12 16" : "h42"}V304z`} />
      <path d={`M8 304V${top}h12V304z`} fill={pen.stone(42)} stroke="none" />
      <path d={repeat(4, (flute) => `M${flute * 9 - 13} ${top + 6}V300`)} stroke={pen.stone(34)} />
      <path d="M-26 300h52v9h5v13h-62v-13h5z" />
      {!broken && <path d={`M-30 52h60v18h-60z${disc(-28, 68, 10)}${disc(28, 68, 10)}`} />}
      {!broken && <path d={disc(-28, 68, 4) + disc(28, 68, 4)} fill="#c9a850" />}
      <path d={disc(0, 323, 46, 6)} fill="none" stroke="#bfe6ff" opacity="0.5" />
    </g>
  );
}

export const halls: Architecture = {
  hue: 218,
  saturation: 28,
  light: "#9fd4ff",
  motes: "fall",
  doorway: "M-40 0v-112l40-22 40 22V0",
  paint(pen) {
    const width = pen.between(170, 225);
    const bays = pen.bays(width);
    const slant = pen.pick([-110, -70, 70, 110]);
    const glass = pen.pick(["#8fd0ff", "#b3a8ff", "#8ff0ee"]);
    return (
      <>
        {pen.masonry(120, 60, 21)}
        <path d="M-5 246h810v8H-5zM-5 288h810v12H-5z" fill={pen.stone(36)} />
        {pen.paving(58, 40, true)}
        {pen.wash(`M0 ${FLOOR - 4}h800v204H0z`, "#1d6a9cdd", "#07203f99")}
        {each(bays, (x) => (
          <g transform={at(x, 232)}>
            {pen.glow(0, -70, 150, glass)}
            {pen.wash(WINDOW, glass, "#1c3f7c")}
            <path
              d={`M0 0v-100M-34-32h68M-34-64h68M-34-96h68${disc(0, -118, 18)}`}
              fill="none"
              stroke={pen.stone(16)}
              strokeWidth="3"
            />
            <path d={WINDOW} fill="none" stroke={pen.stone(50)} strokeWidth="8" />
            {pen.wash(`M-34-100h68L${slant + 70} 190h-140z`, `${glass}44`)}
            {pen.between(0, 2) === 0 && (
              <>
                {pen.wash("M-16-4h32l7 76h-46z", "#bfe6ffaa", "#ffffffcc")}
                <path d="M-8 0v50M2 12v56M11 2v40" stroke="#4f9fd0" />
                {pen.glow(0, 72, 60, "#ffffff", 0.3)}
              </>
            )}
          </g>
        ))}
        {each(bays, (x) => column(pen, x + width / 2))}
        <path d="M-5 22h810v30H-5z" fill={pen.stone(46)} />
        <path
          d={repeat(31, (key) => `M${key * 26} 45V29h18v11h-9v-5m-9 10h26`)}
          fill="none"
          stroke="#c9a850"
        />
        <path
          d={repeat(
            46,
            () =>
              `M${pen.between(-20, 800)} ${pen.between(306, 490)}q10-3 20 0t${pen.between(8, 36)} 0`,
          )}
          fill="none"
          stroke="#bfe6ff"
          strokeWidth="1.4"
          opacity="0.4"
        />
        {each(range(5), () => (
          <path
            transform={at(pen.between(0, 800), pen.between(330, 420))}
            d="M0 0l15-3C4-9-17-6-17 0S12 8 17 2z"
            fill="#2f7a68"
            strokeWidth="1"
          />
        ))}
      </>
    );
  },
};
