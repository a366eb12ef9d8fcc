/** The hero, facing right, in what they wear. The parts that move have classes; see room.css. */
import type { ReactNode } from "react";
import type { Scene } from "../api.ts";
import { armourOf, weaponOf } from "./gear.tsx";
import type { Motion } from "./motions.ts";
import { disc, INK } from "./pen.tsx";
import "./motions.css";

const SKIN = "#e8b488";

interface Costume {
  cape: string;
  /** The gear to draw for a replay that recorded none. */
  weapon: string;
  armour: string;
  head: ReactNode;
  offHand: ReactNode;
}

const COSTUMES: Record<Scene["calling"], Costume> = {
  warrior: {
    cape: "#a82620",
    weapon: "broadsword",
    armour: "chain-mail",
    head: (
      <>
        <path d="M104 44C104 10 62 8 44 52q14-10 20-8-8 12-8 26 16-24 36-22z" fill="#d8382a" />
        <path d="M74 98V70c0-40 56-40 56 0l3 26q-28 16-59 2z" fill="#c3ccd8" />
        <path d="M76 96V70q0-20 16-26-8 24-4 56z" fill="#0003" stroke="none" />
        <path d="M94 68h37v9h-12v22h-9V77H94z" fill={INK} stroke="none" />
        <path d="M75 62q28-8 54 0" fill="none" stroke="#e0ac48" strokeWidth="5" />
        <path d="M102 72h5m15 0h4" stroke="#ffe9b0" strokeWidth="3" />
      </>
    ),
    offHand: (
      <>
        <path d="M42 124q16 0 28-8 12 8 28 8c2 34-10 54-28 66-18-12-30-32-28-66z" fill="#e0ac48" />
        <path
          d="M49 130q12-1 21-6 9 5 21 6c0 24-8 40-21 51-13-11-21-27-21-51z"
          fill="#9c221c"
          strokeWidth="2"
        />
        <path d="M62 135h6l14 32h-7l-5-13-7 13h-6l10-20z" fill="#f5e9d4" stroke="none" />
      </>
    ),
  },
  rogue: {
    cape: "#23584a",
    weapon: "plain-dagger",
    armour: "cloak",
    head: (
      <>
        <path d="M78 98Q52 88 30 102l12 2-8 12q24-12 46-8z" fill="#c8402a" />
        <path
          d="M70 100q-4-26 2-42L58 44q26-10 44-6 28 8 36 34l-8 30q-30 12-60-2z"
          fill="#2f7460"
        />
        <path d="M92 92q-4-30 20-34 16 4 19 18l-4 18z" fill={SKIN} />
        <path d="M92 72q6-14 20-14 14 3 18 14-18-8-38 0z" fill={INK} />
        <path d="M101 76l8 2m10 0 7-2" />
        <path d="M76 96l16-12q18 4 38-1l-4 20-20 12z" fill="#c8402a" />
      </>
    ),
    offHand: (
      <>
        <path d="M66 112q-16 14-10 34l16 10 6-12-8-6 12-16z" fill="#2f7460" />
        <path d="M72 158 42 184l36-18z" fill="#d5dde8" strokeWidth="3" />
        <path d={disc(77, 154, 8)} fill="#4a2e18" />
      </>
    ),
  },
  mage: {
    cape: "#2a2c6a",
    weapon: "wizard-staff",
    armour: "robe",
    head: (
      <>
        <path d="M76 68q-10 22-8 38l24-6V68z" fill="#d8dce4" />
        <path d="M86 66h40l2 10 6 8-8 4-6 12H90z" fill={SKIN} />
        <path d="M88 80q10 12 22 6 10-3 19 3 2 28-17 50-24-24-24-59z" fill="#f0f2f6" />
        <path d="M106 75v3m14-3v3" />
        <path d="M78 60q10-22 10-34L64 26Q86-4 106 14q10 18 20 44z" fill="#4450b0" />
        <path d="M54 70q44-26 94-6-40 10-94 6z" fill="#3a4498" />
        <path d="M82 52q20-6 40-2" fill="none" stroke="#e0ac48" strokeWidth="6" />
        <path d="M101 24l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#ffe07a" stroke="none" />
      </>
    ),
    offHand: (
      <>
        <path d="M68 110q-18 16-16 44l24 2 8-34z" fill="#3a4498" />
        <path d="M54 142l30-6 7 36-30 6z" fill="#7c2a22" />
        <path d={disc(72, 157, 6)} fill="#ffe07a" strokeWidth="2" />
      </>
    ),
  },
};

const COAT = "M72 104q28-14 56 0l1 44 7 34q-36 14-72 0l8-34z";
const ROBE = "M72 104q28-14 56 0l1 44 15 70q-44 14-90 0l18-70z";

interface Props extends Pick<Scene, "calling" | "weapon" | "armour"> {
  motion?: Motion;
  className: string;
}

export function Hero({ calling, weapon, armour, motion, className }: Props) {
  const costume = COSTUMES[calling];
  const { colour, pattern, trim, cut } = armourOf(armour || costume.armour);
  const body = cut === "robe" ? ROBE : COAT;
  return (
    <svg
      viewBox="20 0 170 240"
      className={`hero ${className}`}
      data-motion={motion}
      aria-hidden="true"
    >
      <path d={disc(100, 230, 62, 9)} opacity="0.45" />
      <g
        className="hero-body"
        stroke={INK}
        strokeWidth="4"
        strokeLinejoin="round"
        strokeLinecap="round"
      >
        <path d="M80 98C52 112 50 168 26 204l20-2 8 12 16-8 14 8 26-18 8-96z" fill={costume.cape} />
        <path d="M76 170l-7 36h19l12-30 14 30h20l-8-36z" fill="#3a302c" />
        <path
          d="M67 200h23l-2 16q10 4 10 14H64zM112 200h23l-1 16q14 4 14 14h-35z"
          fill={cut === "plated" ? colour : "#5e391b"}
        />
        <g className="hero-arm">
          <path d="M118 104q14 2 18 24l18 6-4 16-28-8-8-20z" fill={colour} />
          <g transform="translate(154 142) rotate(14)" strokeWidth="3.5">
            {weaponOf(weapon || costume.weapon)}
            <circle r="9" fill={calling === "mage" ? SKIN : "#5e391b"} />
          </g>
        </g>
        <path d={body} fill={colour} />
        <path d={pattern} fill="none" stroke={trim} strokeWidth="2" />
        <path
          d={`M73 105l14-5q-2 50-4 ${cut === "robe" ? "122l-27-5 17-69" : "86l-17-5 7-33"}z`}
          fill="#0004"
          stroke="none"
        />
        <path d="M71 146q29 6 58 0l1 10q-30 7-61 0z" fill="#3d2412" strokeWidth="3" />
        <path d="M100 147h13v14h-13z" fill="#e0ac48" strokeWidth="3" />
        {cut === "plated" && (
          <path d="M58 120q0-28 32-20l-2 20zM116 100q28-6 28 20l-24-2z" fill={colour} />
        )}
        <g className="hero-head">{costume.head}</g>
        <g className="hero-guard">{costume.offHand}</g>
      </g>
    </svg>
  );
}
