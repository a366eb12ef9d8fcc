/** The keyboard under a lesson's words, which shows the next key and the finger for it. */
import { memo } from "react";
import { KeyCap, UNIT } from "./KeyCap.tsx";
import {
  FINGERS,
  type Finger,
  KEYS,
  KEYS_ACROSS,
  type Key,
  keysToPress,
  type Side,
} from "./layout.ts";

const NIGHT = "#090614";
const HAND_WIDTH = 140;
const WIDTH = KEYS_ACROSS * UNIT;
const NAMES: Record<string, string> = { " ": "Space", "\n": "Enter", "\b": "Backspace" };

/** Each finger's colour, and the line from its root to its tip on a left hand. */
const DRAWN: Record<Finger, { colour: string; line: [number, number, number, number] }> = {
  "little finger": { colour: "#ff4fd8", line: [27, 116, 13, 66] },
  "ring finger": { colour: "#ffd84d", line: [45, 106, 37, 38] },
  "middle finger": { colour: "#7dff9b", line: [64, 102, 63, 27] },
  "index finger": { colour: "#3df5ff", line: [83, 106, 89, 40] },
  thumb: { colour: "#b58cff", line: [90, 150, 120, 112] },
};
const PALM = "M17 116Q58 88 93 104L99 146Q94 168 82 176L82 196H36L36 176Q18 156 17 116Z";

// Made once, so that React passes over it when a key is pressed.
const KEYBOARD = KEYS.map((key) => (
  <KeyCap
    key={`${key.row} ${key.x}`}
    cap={key}
    colour={DRAWN[key.finger].colour}
    glow={0.12}
    ink="#cfc6ee"
  />
));

export const KeyGuide = memo(function KeyGuide({ next }: { next: string | undefined }) {
  const pressed = next ? keysToPress(next) : [];
  const fingerOf = (side: Side) => pressed.find((key) => key.side === side)?.finger;
  return (
    <figure aria-label="Key guide" className="mx-auto w-full max-w-[38rem] px-1 select-none">
      <svg
        viewBox={`${-HAND_WIDTH} 0 ${WIDTH + 2 * HAND_WIDTH} ${5 * UNIT}`}
        aria-hidden="true"
        className="max-h-[19vh] w-full overflow-visible"
      >
        <g>{KEYBOARD}</g>
        {pressed.map((key) => (
          <g key={key.side} style={{ filter: `drop-shadow(0 0 8px ${DRAWN[key.finger].colour})` }}>
            <KeyCap
              cap={key.width > 1 ? key : { ...key, label: next?.toUpperCase() ?? "" }}
              colour={DRAWN[key.finger].colour}
              glow={1}
              ink={NIGHT}
            />
          </g>
        ))}
        <Hand place={`translate(${-HAND_WIDTH})`} raised={fingerOf("left")} />
        <Hand place={`translate(${WIDTH + HAND_WIDTH}) scale(-1 1)`} raised={fingerOf("right")} />
      </svg>
      <figcaption className="h-6 truncate text-center text-sm leading-6 text-dim">
        {next && (
          <>
            <kbd translate="no" className="font-sans font-bold text-gold">
              {NAMES[next] ?? next}
            </kbd>{" "}
            {advice(pressed)}
          </>
        )}
      </figcaption>
    </figure>
  );
});

function advice([key, shift]: Key[]): string {
  if (!key) return "is not on this keyboard";
  const finger = key.finger === "thumb" ? "either thumb" : `${key.side} ${key.finger}`;
  return `· ${finger}${shift ? `, holding the ${shift.side} Shift` : ""}`;
}

const Hand = memo(function Hand({ place, raised }: { place: string; raised?: Finger }) {
  const lines = FINGERS.map((finger) => `M${DRAWN[finger].line.join(" ")}`).join("");
  const outline = raised ? "#b3a8d9" : "#56468f";
  return (
    <g transform={place} strokeLinecap="round" strokeLinejoin="round">
      <path d={lines} stroke={outline} strokeWidth="21" />
      <path d={PALM} stroke={outline} strokeWidth="4" />
      <path d={lines} stroke="#1a1238" strokeWidth="17" />
      <path d={PALM} fill="#1a1238" />
      {FINGERS.map((finger) => {
        const { colour, line } = DRAWN[finger];
        return finger === raised ? (
          <path
            key={finger}
            d={`M${line.join(" ")}`}
            stroke={colour}
            strokeWidth="19"
            style={{ filter: `drop-shadow(0 0 8px ${colour})` }}
          />
        ) : (
          <circle key={finger} cx={line[2]} cy={line[3]} r="5" fill={colour} opacity="0.7" />
        );
      })}
    </g>
  );
});
