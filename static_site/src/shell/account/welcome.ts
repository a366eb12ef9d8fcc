import { arpeggio, playEffect } from "../../kit/synth.ts";

/** The chime of logging in, and of joining a club. */
export const playWelcome = () =>
  playEffect(...arpeggio("C5 E5 G5 C6", 0.07, { wave: "triangle", seconds: 0.25, volume: 0.2 }));
