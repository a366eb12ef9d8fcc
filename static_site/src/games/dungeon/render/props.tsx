/** Small things that stand in many rooms. Each stands on the point that it is given. */
import { at, disc, each, INK, type Pen, range, repeat } from "./pen.tsx";

const BONE = "#d9cdae";

export function flame(pen: Pen, x: number, y: number, size = 1, colour = pen.look.light) {
  return (
    <g transform={at(x, y, size)} stroke="none">
      {pen.glow(0, -14, 130, colour)}
      <path
        d="M0-46c4 14 15 20 13 34S6 1 0 1s-15-4-13-17c2 3 4 4 5 4-1-12 3-24 8-34z"
        fill={colour}
      />
      <path d="M0-24c3 8 8 11 6 18S-7 1-6-7c1-6 4-10 6-17z" fill="#fff6d0" />
    </g>
  );
}

export function brazier(pen: Pen, x: number, y: number, colour?: string) {
  return (
    <>
      {flame(pen, x, y - 84, 1.5, colour)}
      <path
        transform={at(x, y)}
        d="M-32-92l8 6h48l8-6q-2 28-25 30l-2 40L22 0H10L0-14-10 0h-12l17-22-2-40q-23-2-25-30z"
        fill="#2b2320"
      />
    </>
  );
}

export function candles(pen: Pen, x: number, y: number) {
  return each([-15, 14, 0], (aside, index) => {
    const [height, foot] = [pen.between(12, 34), y + index * 3];
    return (
      <>
        <path
          d={`M${x + aside - 6} ${foot}l2-4v${-height}q4 3 8 0v${height}l2 4z`}
          fill="#f0e2bd"
        />
        {flame(pen, x + aside, foot - height - 4, 0.32, "#ffc45e")}
      </>
    );
  });
}

export function skull(x: number, y: number, size = 1, colour = BONE) {
  return (
    <g transform={at(x, y, size)}>
      <path d="M-6 0v-5c-11-5-8-20 6-20s17 15 6 20v5z" fill={colour} />
      <path d={`${disc(-5, -13, 2.4)}${disc(5, -13, 2.4)}M-2 0v-4M2 0v-4`} fill={INK} />
    </g>
  );
}

export function bones(pen: Pen, x: number, y: number) {
  return (
    <g opacity="0.8">
      {each(range(3), () => (
        <path
          transform={`${at(x + pen.between(-30, 30), y + pen.between(-4, 8))} rotate(${pen.between(-30, 30)})`}
          d="M-12-2c-6-7-11 0-6 2-5 2 0 9 6 2h24c6 7 11 0 6-2 5-2 0-9-6-2z"
          fill={BONE}
        />
      ))}
      {skull(x, y, 0.85)}
    </g>
  );
}

export function rock(pen: Pen, x: number, y: number, size: number) {
  const peak = pen.between(-8, 8);
  return (
    <g transform={at(x, y, size)} strokeWidth={2 / size}>
      <path d={`M-22 0l3-15L${peak}-26 18-17 23 0 2 4z`} fill={pen.stone(pen.between(15, 22))} />
      <path d={`M-19-15 ${peak}-26 18-17 1-10z`} fill={pen.stone(pen.between(30, 38))} />
    </g>
  );
}

export function chain(x: number, length: number) {
  const link = (index: number) =>
    index % 2 ? `M${x} ${index * 11 - 7}v14` : disc(x, index * 11, 3.5, 7);
  return (
    <path d={repeat(Math.round(length / 11), link)} fill="none" stroke="#171210" strokeWidth="3" />
  );
}

/** Light that falls from above to a pool on the floor. */
export function beam(pen: Pen, x: number, y: number, colour: string) {
  return (
    <>
      {pen.wash(`M${x - 35} 0h70l75 ${y}h-220z`, `${colour}66`, `${colour}08`)}
      {pen.glow(x, y, 210, colour, 0.28)}
    </>
  );
}

/** Steps that lead up to a platform, whose top is 12 higher for each. */
export function dais(pen: Pen, x: number, y: number, width: number, steps: number) {
  return each(range(steps), (step) => {
    const [half, foot] = [width / 2 - step * 20, y - step * 12];
    return (
      <>
        <path d={`M${x - half} ${foot}v-9h${2 * half}v9z`} fill={pen.stone(22)} />
        <path d={`M${x - half} ${foot - 9}l12-9h${2 * half - 24}l12 9z`} fill={pen.stone(42)} />
      </>
    );
  });
}

/** A ring of runes that shines on the floor. */
export function sigil(pen: Pen, x: number, y: number, radius: number, colour: string) {
  const rune = (index: number) => (
    <path
      transform={`rotate(${index * 20}) translate(0 -87)`}
      d={pen.pick([
        "M-5 7V-7l10 5-10 5",
        "M0 7V-7M-6-5l6 6 6-6",
        "M-6 7 0-7 6 7",
        "M4-7-4 0h8l-8 7",
      ])}
    />
  );
  return (
    <>
      {pen.glow(x, y, radius * 1.4, colour, 0.3)}
      <g
        transform={`${at(x, y, radius / 100)} scale(1 0.24)`}
        fill="none"
        stroke={colour}
        opacity="0.85"
      >
        <path d={disc(0, 0, 100) + disc(0, 0, 74)} />
        {each(range(18), rune)}
      </g>
    </>
  );
}
