/** From a key to its hit, for which the picture and the sound of a blast both wait. */
export const BOLT_SECONDS = 0.11;
