/** What tells one building's trade from another's. Signs are centred on the origin; the rest stand on it. */
import type { ReactElement } from "react";
import { At, DARK, GOLD, PLASTER, RED, THATCH, TIMBER } from "./masonry.tsx";

// biome-ignore format: one drawing a line
const EMBLEMS = {
  anvil: <path d="M-3 0l1-3-4-3H5v2L2-3l1 3z" fill="#5b5a60" />,
  beacon: <path d="M-3 0q-3-4 1-7 0 2 1 2 0-4 3-6-1 4 2 6 1 3-1 5z" fill="#f08a24" />,
  book: <path d="M0-3q-3-2-7-1v7q4-1 7 1 3-2 7-1v-7q-4-1-7 1v7M-5-1.5l3 .5m-3 1.5 3 .5m4-2.5 3-.5m-3 2.5 3-.5" fill="#fffaf0" strokeWidth="0.7" />,
  clock: <path d="M0-4.5a4.5 4.5 0 1 0 .01 0M0-3v3l2 1.3" fill="#fffaf0" />,
  coin: <><circle r="6" fill={GOLD} /><path d="M-3 2.3l-.6-4.3 2.2 1.7L0-3l1.4 2.7L3.6-2 3 2.3z" fill="#c98a1b" strokeWidth="0.5" /></>,
  coins: <path d="M-6 0v-8h6v8zm0-2h6m-6-2h6m-6-2h6M0 0v-4h6v4zm0-2h6" fill={GOLD} strokeWidth="0.7" />,
  crown: <path d="M-4 0l-1-6 3 2 2-4 2 4 3-2-1 6z" fill={GOLD} />,
  eye: <><path d="M-5 0q5-5 10 0-5 5-10 0z" fill="#ff6a3d" /><path d="M0-2v4" stroke={DARK} strokeWidth="1.5" /></>,
  field: <path d="M-15 0l5-8h25L10 0zm5 0 5-8M-5 0l5-8M0 0l5-8M5 0l5-8" fill="#ecd06c" strokeWidth="0.6" />,
  flask: <><path d="M-2-18h4v6.3a6 6 0 1 1-4 0zm-1 0h6" fill="#eef6e6" /><path d="M-5.8-7.5q3-1.5 5.8 0t5.8 0a6 6 0 1 1-11.6 0z" fill="#6cc551" strokeWidth="0.6" /><path d="M-2-4h.1M2-3h.1M0-10h.1" stroke="#fff" strokeWidth="1.3" /></>,
  hay: <path d="M-5 0q0-8 5-9 5 1 5 9zm3-1v-3m3-1v-2m1 6v-2" fill={THATCH} strokeWidth="0.7" />,
  heart: <path d="M0 4.5C-8-1-3-6.5 0-2.3 3-6.5 8-1 0 4.5z" fill="#d8443a" strokeWidth="0.7" />,
  herbs: <path d="M-8 0q-2-5 3-5 2-3 5 0 3-3 5 0 5 0 3 5zm4-2h.1M0-3h.1M4-2h.1" fill="#8fb562" strokeWidth="0.8" />,
  horns: <path d="M-8 0q-5-5-3-13 1 6 6 8l2-4 1 4 2-7 2 7 1-4 2 4q5-2 6-8 2 8-3 13z" fill="#39333f" />,
  jars: <path d="M-5 0q-3-4 0-6v-1h3v1q3 2 0 6zm7 0q-2-3 0-4v-1h3v1q2 1 0 4z" fill="#c8733d" strokeWidth="0.7" />,
  orrery: <><circle r="7.5" fill="none" /><ellipse rx="11" ry="3.2" fill="none" stroke="#b07c14" transform="rotate(-24)" /><circle r="3.6" fill={GOLD} /><circle cx="9" cy="-5" r="1.8" fill="#8fc2e0" /></>,
  owl: <><path d="M-3 0q-2-4-1-10l2 1.5h4L4-10q1 6-1 10z" fill={GOLD} /><path d="M-1.5-6h.1m2.9 0h.1" strokeWidth="1.5" /></>,
  quill: <path d="M0 0q0-12 11-18 0 11-9 13l5-8" fill="#fffaf0" strokeWidth="0.8" />,
  rose: <path d="M0-4a4 4 0 1 0 .01 0M0-4v8M-4 0h8M-2.8-2.8l5.6 5.6m0-5.6-5.6 5.6" fill="#f0c65a" strokeWidth="0.6" />,
  sails: <><path d="M0 0l3-15 5 2-5 10zl15 3-2 5-10-5zl-3 15-5-2 5-10zl-15-3 2-5 10 5z" fill="#fffaf0" strokeWidth="0.8" /><circle r="1.3" fill={DARK} /></>,
  scales: <path d="M0 0v-11m-6 2H6M-6-9l-2.5 5h5zM6-9 3.5-4h5zM-8.5-4q2.5 3 5 0zm12 0q2.5 3 5 0zM-2 0h4" fill={GOLD} strokeWidth="0.8" />,
  scroll: <path d="M-6-3H6v6H-6zm-2-1.5h2.5v9H-8zm13.5 0H8v9H5.5zM-3.5-1h7m-7 2h5" fill="#fffaf0" strokeWidth="0.7" />,
  shield: <><path d="M-7-7L7 6M7-7L-7 6" strokeWidth="1.3" /><path d="M-4-4h8q1 7-4 9-5-2-4-9z" fill={RED} /><path d="M0-3v6m-3-4h6" stroke={PLASTER} /></>,
  spears: <path d="M-3 0v-15l-1-1 1-3 1 3-1 1M1 0v-17l-1-1 1-3 1 3-1 1M-5-6h8" fill="#cfd3d6" strokeWidth="0.8" />,
  star: <path d="M0-6l1.6 4 4.4.2-3.4 2.8 1.1 4.2L0 2.8l-3.7 2.4 1.1-4.2L-6-1.8l4.4-.2z" fill={GOLD} strokeWidth="0.7" />,
  still: <path d="M-4 0q-5-8 2-11v-2q2-4 5-2l8 5v7H9v-6l-6-3v1q6 4 1 11z" fill="#d07c3c" />,
  stilts: <path d="M-7 0l3-22h8L7 0M-7 0L5.5-11-4-22M7 0L-5.5-11 4-22M-5.5-11h11" fill="none" stroke="#6b4420" strokeWidth="1.2" />,
  target: <><path d="M-3 0l3-7 3 7" fill={TIMBER} /><circle cy="-7" r="4" fill={PLASTER} /><circle cy="-7" r="1.7" fill={RED} stroke="none" /></>,
  telescope: <path d="M-1-1l12-10 3 4L1 1zm11-11 1.5-1.5 4.5 6L14.5-6z" fill={GOLD} strokeWidth="0.8" />,
} satisfies Record<string, ReactElement>;

interface Props {
  of: keyof typeof EMBLEMS;
  x?: number;
  up?: number;
  size?: number;
}

export function Emblem({ of, ...place }: Props) {
  return <At {...place}>{EMBLEMS[of]}</At>;
}
