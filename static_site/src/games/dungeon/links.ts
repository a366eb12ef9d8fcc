/** What the hall needs of the game, apart from `api.ts` to keep that out of the hall's script. */
export const DAILY = "The same rooms for everyone, but your own dice.";

export const addressOf = (run: string): string => `/dungeon/${run}`;
