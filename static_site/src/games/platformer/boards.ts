export const boardOf = (stage: string) => `platformer-${stage}`;
export const timeBoardOf = (stage: string) => `platformer-time-${stage}`;

/** Each stage has a board too, but only the server knows which stages there are. */
export const TOTAL = { platformer: "All" };

export const DAILY = "A surprise stage from the map, timed alike for everyone.";
export const DAILY_STAGE = "A freshly built stage, the same for everyone.";

/** The id of the stage that is put together each day. */
export const NEW_STAGE = "daily";

/** The id and the title of the daily challenge that a try at this stage belongs to. */
export const dailyAt = (stage?: string) =>
  stage === NEW_STAGE
    ? { game: "platformer-stage", title: "Pipe Hopper: Fresh stage" }
    : { game: "platformer", title: "Pipe Hopper" };
