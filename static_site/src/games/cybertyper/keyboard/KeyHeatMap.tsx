/** Accuracy by key. Pointing at a key gives its figures, and a table has them all. */
import { useState } from "react";
import { figure } from "../../../kit/format.ts";
import { KeyCap, UNIT } from "./KeyCap.tsx";
import { type Cap, CHARACTER_KEYS, SPACE } from "./layout.ts";
import { accuracyOf, type Counts, type Tally, tallyByKey } from "./tallies.ts";

const OTHERS_ACROSS = 13;
/** Of the row from Q to the backslash, which is as wide as a row of other characters. */
const [LEFT_EDGE, RIGHT_EDGE] = [1.5, 14.5];
const MOST_OTHERS = 3 * OTHERS_ACROSS;
const GRADES = [
  { from: 97, label: "97% or more", colour: "#3df5ff", glow: 0.16, sign: "" },
  { from: 90, label: "90–96%", colour: "#ffd84d", glow: 0.3, sign: "M0-4.5 4.5 3.5H-4.5Z" },
  { from: 0, label: "under 90%", colour: "#ff4d6d", glow: 0.55, sign: "M-4-4 4 4M4-4-4 4" },
] as const;
type Grade = (typeof GRADES)[number];

/** Rounded down, so that 100% means no slip. */
const percent = (tally: Tally) => Math.floor(accuracyOf(tally) * 100 + 1e-9);
const gradeOf = (tally: Tally) => GRADES.find(({ from }) => percent(tally) >= from) as Grade;

export function KeyHeatMap({ letters, slips }: { letters: Counts; slips: Counts }) {
  const [pointed, setPointed] = useState<string>();
  const tallies = tallyByKey(letters, slips);
  const byLabel = new Map(tallies.map((tally) => [tally.label, tally]));
  const caps = capsFor(tallies);
  const shown = pointed ?? (tallies[0]?.missed ? tallies[0].label : undefined);
  const left = Math.min(LEFT_EDGE, ...caps.map(({ x }) => x));
  const top = Math.min(...caps.map(({ row }) => row));
  const width = RIGHT_EDGE - left;
  const height = Math.max(...caps.map(({ row }) => row)) + 1 - top;

  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 content-start gap-1.5">
      <svg
        viewBox={[left, top, width, height].map((keys) => keys * UNIT).join(" ")}
        role="img"
        aria-label="Keyboard, coloured by accuracy"
        className="w-full overflow-visible select-none"
      >
        {caps.map((cap) => {
          const tally = byLabel.get(cap.label);
          const grade = tally && gradeOf(tally);
          return (
            <g key={cap.label} data-key={cap.label} onPointerEnter={() => setPointed(cap.label)}>
              <KeyCap
                cap={cap}
                colour={cap.label === shown && !grade ? "#f3efff" : (grade?.colour ?? "#6f5fb0")}
                glow={grade?.glow ?? 0.05}
                ink={grade ? undefined : "#8f83bd"}
              >
                {cap.label === shown && (
                  <rect
                    width={cap.width * UNIT - 4}
                    height={UNIT - 4}
                    rx="7"
                    className="fill-none stroke-ink stroke-[2.5]"
                  />
                )}
                {grade && <Sign grade={grade} x={cap.width * UNIT - 8} y={2} />}
              </KeyCap>
            </g>
          );
        })}
      </svg>
      <p className="min-h-5 text-center text-sm text-dim">
        {shown ? (
          <Figures label={shown} tally={byLabel.get(shown)} />
        ) : tallies.length ? (
          "Not one slip."
        ) : (
          "No keys typed yet."
        )}
      </p>
      <ul aria-label="Accuracy" className="flex flex-wrap justify-center gap-x-3 text-xs text-dim">
        {GRADES.map((grade) => (
          <li key={grade.label} className="flex items-center gap-1">
            <svg viewBox="-8 -8 16 16" aria-hidden="true" className="size-3.5">
              {grade.sign ? (
                <Sign grade={grade} x={0} y={0} />
              ) : (
                <rect
                  x="-7"
                  y="-7"
                  width="14"
                  height="14"
                  rx="3"
                  fill={grade.colour}
                  fillOpacity="0.25"
                  stroke={grade.colour}
                />
              )}
            </svg>
            {grade.label}
          </li>
        ))}
      </ul>
      {tallies.length > 0 && <EveryKey tallies={tallies} />}
    </div>
  );
}

/** Returns the keys to draw: the keyboard if it was used, and below it any other characters. */
function capsFor(tallies: Tally[]): Cap[] {
  const others = tallies.filter(({ cap }) => !cap).slice(0, MOST_OTHERS);
  const used = tallies.flatMap(({ cap }) => cap ?? []);
  const anyLetter = used.some(({ label }) => /^[A-Z]$/.test(label));
  const digits = used.some(({ row }) => row === 0);
  const keyboard =
    anyLetter || !others.length
      ? [...CHARACTER_KEYS.filter(({ row }) => row || digits), SPACE]
      : [];
  const loose = keyboard.length ? others : tallies.slice(0, MOST_OTHERS);
  const labels = loose
    .map(({ label }) => (label === SPACE.label ? "" : label))
    .filter(Boolean)
    .sort();
  const across = Math.min(labels.length, OTHERS_ACROSS);
  const rest = labels.map((label, at) => ({
    label,
    x: LEFT_EDGE + (OTHERS_ACROSS - across) / 2 + (at % OTHERS_ACROSS),
    row: 5.25 + Math.floor(at / OTHERS_ACROSS),
    width: 1,
  }));
  return [...keyboard, ...rest];
}

function Sign({ grade, x, y }: { grade: Grade; x: number; y: number }) {
  if (!grade.sign) return null;
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="7.5" fill={grade.colour} />
      <path
        d={grade.sign}
        transform="scale(.75)"
        className="fill-night stroke-night stroke-[2.5]"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </g>
  );
}

function Figures({ label, tally }: { label: string; tally?: Tally }) {
  return (
    <>
      <bdi translate="no" className="font-bold text-ink">
        {label}
      </bdi>
      {tally
        ? ` · ${percent(tally)}% · ${figure(tally.right)} right, ${figure(tally.missed)} missed`
        : " · not typed"}
    </>
  );
}

function EveryKey({ tallies }: { tallies: Tally[] }) {
  return (
    <details className="text-sm">
      <summary className="mx-auto w-fit cursor-pointer py-1 text-cyan">Every key's figures</summary>
      <ul aria-label="Accuracy by key" className="columns-[13rem] text-dim">
        {tallies.map((tally) => (
          <li key={tally.label}>
            <Figures label={tally.label} tally={tally} />
          </li>
        ))}
      </ul>
    </details>
  );
}
