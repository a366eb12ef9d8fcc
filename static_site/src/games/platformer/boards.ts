export const boardOf = (stage: string) => `platformer-${stage}`;
export const timeBoardOf = (stage: string) => `platformer-time-${stage}`;

/** Each stage has a board too, but only the server knows which stages there are. */
export const TOTAL = { platformer: "All" };

export const DAILY = "A surprise stage out of them all, timed alike for everyone.";
