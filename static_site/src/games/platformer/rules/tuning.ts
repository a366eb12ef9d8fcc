/** Lengths are in 256ths of a pixel, speeds in those a tick, and times in ticks of 1/60 s. */

export const LEFT = 1;
export const RIGHT = 2;
export const JUMP = 4;
export const RUN = 8;
export const DOWN = 16;

export const SECOND = 60;
export const PIXEL = 256;
export const TILE_SHIFT = 12;
export const TILE = 1 << TILE_SHIFT;
export const ROWS = 15;
export const OUT_OF_THE_WORLD = (ROWS + 2) * TILE;
/** Wider than any screen shows, so that the size of the window changes nothing. */
export const AWAKE_WITHIN = 18 * TILE;
export const LONGEST_RUN = 20 * 60 * SECOND;

export const LIVES = 3;
export const HERO_HALF = 5 * PIXEL;
export const SMALL_HEIGHT = 14 * PIXEL;
export const BIG_HEIGHT = 26 * PIXEL;
export const FLASH_TICKS = 2 * SECOND;
export const DYING_TICKS = 100;
export const PIPE_TICKS = 24;

export const WALK_SPEED = 410;
export const RUN_SPEED = 660;
export const JUMP_SPEED = 1240;
export const RUN_UP_DIVISOR = 6;
export const SPRING_SPEED = 1780;
export const BOUNCE_SPEED = 1080;
export const FLAP_SPEED = 1040;
export const GLIDE_SPEED = 360;
export const FLOATING_GRAVITY = 44;
export const GRAVITY = 100;
export const FALL_SPEED = 1200;
export const UPDRAFT_PULL = 90;
export const UPDRAFT_SPEED = 840;
export const BELT_SPEED = 190;
export const GRACE_TICKS = 6;
export const CORNER_NUDGE = 4 * PIXEL;
export const LEDGE_STEP = 3 * PIXEL;
export const STOMP_DEPTH = 7 * PIXEL;

export const BRICK_POINTS = 10;
export const STOMP_POINTS = 100;
export const LONGEST_CHAIN = 3;
export const MUSHROOM_POINTS = 500;
export const GEM_POINTS = 2000;
export const BOSS_POINTS = 3000;
export const FLAG_POINTS_PER_TILE = 200;
export const FLAG_TILES = 8;
export const POINTS_PER_SECOND_LEFT = 20;
