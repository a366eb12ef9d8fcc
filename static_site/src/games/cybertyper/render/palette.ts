import "@fontsource/jetbrains-mono/latin-700.css";

export const CYAN = "#3df5ff";
export const PINK = "#ff4fd8";
export const GOLD = "#ffd84d";
export const ALARM = "#ff4d6d";
export const WHITE = "#f8f6ff";

export const wordFont = (size: number) => `700 ${size}px "JetBrains Mono", monospace`;
