/** The allies' lighthouse, drawn as far as it has been built. */
import type { ReactNode } from "react";

const INK = "#4a3119";
const STONE = "#efe3c2";
const SHADE = "#c9b48a";
const RED = "#a8402c";
const GOLD = "#f2b632";

/** Each stage's outline, its detail, and the height of its top, from the sea wall to the flame. */
const STAGES: { outline: string; detail: ReactNode; top: number; halfWidth: number }[] = [
  {
    outline: "M18 142l2-20h7v4h6v-4h7v4h6v-4h7v4h14v-4h7v4h6v-4h7v4h6v-4h7l2 20q-42 7-84 0z",
    detail: (
      <>
        <path d="M87 122v4h6v-4h7l2 20-14 2z" fill={SHADE} stroke="none" />
        <path d="M20 132q40 4 80 0M28 133v4m12-3v5m40-5v5m12-6v4M20 138l28 2m24 0 28-2" />
        <path d="M54 145v-9a6 6 0 0 1 12 0v9z" fill={INK} />
      </>
    ),
    top: 124,
    halfWidth: 26,
  },
  {
    outline: "M36 126l3-27h-3v-4h48v4h-3l3 27z",
    detail: (
      <>
        <path d="M73 99h8l3 27h-9z" fill={SHADE} stroke="none" />
        <path d="M42 126v-3h5v-3h5v-3h5v-3h5v-3h5v-3h13l2 18z" fill="#dcc590" />
        <path d="M39 99h42M42 118l25-15h12M42 118v5m8-10v7m9-12v6m8-11v5" />
        <path d="M45 110v-5a2 2 0 0 1 4 0v5zM69 126v-7a3 3 0 0 1 6 0v7z" fill={INK} />
      </>
    ),
    top: 95,
    halfWidth: 18,
  },
  {
    outline: "M45 95l5-43h20l5 43z",
    detail: (
      <>
        <path d="M45.6 90l1-9 25.6-10 1 9zM47.8 71l1-9 21.5-8 1 9z" fill={RED} />
        <path d="M65 52h5l5 43h-8z" fill={INK} opacity="0.2" stroke="none" />
        <path d="M58 75v-5a2 2 0 0 1 4 0v5zM57 95v-5a3 3 0 0 1 6 0v5z" fill={INK} />
      </>
    ),
    top: 52,
    halfWidth: 13,
  },
  {
    outline: "M50 53l-6-4v-8h7v-13h18v13h7v8l-6 4z",
    detail: (
      <>
        <path d="M51 28h18v19h-18z" fill="#bfe0dc" />
        <path d="M53 36l2-4m4 6 2-6m4 4 2-4" stroke="#fff" />
        <path d="M57 28v19m6-19v19M44 41h32M44 47h32M44 49h32M48 41v6m24-6v6" />
        <path d="M48 28l2-3h20l2 3z" fill={RED} />
      </>
    ),
    top: 25,
    halfWidth: 11,
  },
  {
    outline: "M55 25c-7-6-2-10-1-14q1 3 3 4-1-8 6-13c-1 7 7 9 6 16q0 4-4 7z",
    detail: (
      <>
        <path d="M55 25c-7-6-2-10-1-14q1 3 3 4-1-8 6-13c-1 7 7 9 6 16q0 4-4 7z" fill="#e2702a" />
        <path
          d="M58 24c-4-4 2-6 3-11 5 5 5 9 1 11zM52 29h16v11h-16z"
          fill="#ffe27a"
          stroke="none"
        />
        <path d="M57 28v13m6-13v13" />
      </>
    ),
    top: 2,
    halfWidth: 0,
  },
];

interface Props {
  /** How many stages stand, from 0 to 5. */
  complete: number;
  /** Sketches the stages that are yet to come. */
  planned?: boolean;
  className?: string;
}

export function WonderPicture({ complete, planned, className }: Props) {
  const stages = STAGES.map(({ outline, detail }, index) =>
    index < complete ? (
      <g key={outline} data-stage className="animate-rise">
        <path d={outline} fill={STONE} stroke="none" />
        <g strokeWidth="0.8">{detail}</g>
        <path d={outline} />
      </g>
    ) : (
      planned && <path key={outline} d={outline} strokeDasharray="1.5 2.5" opacity="0.5" />
    ),
  );
  return (
    <svg
      viewBox="0 0 120 160"
      className={className}
      fill="none"
      stroke={INK}
      strokeWidth="1.3"
      strokeLinejoin="round"
      strokeLinecap="round"
      aria-hidden="true"
    >
      {complete >= STAGES.length && (
        <g fill={GOLD} stroke="none" opacity="0.5" className="animate-breathe">
          <circle cx="60" cy="26" r="20" />
          <path d="M60 34L2 16q-4 17 0 34zM60 34l58-18q4 17 0 34z" />
        </g>
      )}
      <path d="M5 152l7-11 10-5 20-3h40l17 3 9 6 7 10q-55 9-110 0z" fill="#a39373" />
      <path d="M14 151l5-6m12 9 3-6m48 6 4-7m15 5-2-6" strokeWidth="0.8" />
      {complete < STAGES.length && <Scaffold standing={STAGES[complete - 1]} />}
      {stages.reverse()}
      <path d="M2 156q4-3 8 0t8 0m22 2q4-3 8 0t8 0 8 0m36-1q4-3 8 0t8 0" stroke="#3f6f78" />
    </svg>
  );
}

/** Poles and a crane, on top of the last stage that stands. */
function Scaffold({ standing }: { standing?: { top: number; halfWidth: number } }) {
  const { top, halfWidth: half } = standing ?? { top: 138, halfWidth: 30 };
  return (
    <g transform={`translate(60 ${top + 2})`} stroke="#7d4f1e" strokeWidth="1.1">
      <path d={`M${-half} 0v-15m-2 3h14m-2-3v15l-10-12M${half} 0v-22m-6 6 22-8v11m-16 4 8-12`} />
      <path d={`M${half + 13}-13h6v5h-6z`} fill={STONE} stroke={INK} />
    </g>
  );
}
