import "@fontsource/jetbrains-mono/latin-700.css";
import { FULL_HP } from "../rules/tuning.ts";

export const CYAN = "#3df5ff";
export const PINK = "#ff4fd8";
export const GOLD = "#ffd84d";
export const ALARM = "#ff4d6d";
export const WHITE = "#f8f6ff";
/** From here down, the shield and its gauge are in the colour of alarm. */
export const LOW_HP = 0.3 * FULL_HP;

export const wordFont = (size: number) => `700 ${size}px "JetBrains Mono", monospace`;
