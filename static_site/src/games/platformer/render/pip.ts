/** Pip, a frog in a scarf. He faces right, and is put together from a head, a body and legs. */
import { type Sprite, sprite } from "./pixels.ts";

const EYES = `
  ...ggg..ggg...
  ..gwwwggwwwg..
  ..gwwkggwwkg..
  .ggwwkggwwkgg.`;
const SHUT_EYES = `
  ...ggg..ggg...
  ..glllgglllg..
  ..gggggggggg..
  .ggkkkggkkkgg.`;
const CROSSED_EYES = `
  ...ggg..ggg...
  ..gkwkggkwkg..
  ..gwkwggwkwg..
  .ggkwkggkwkgg.`;
const SMILE = `
  .glgggggggggg.
  .ggpgkggggggk.
  .Gggggkkkkkkg.
  ..GGgccccccc..`;
const SHOUT = `
  .glgggggggggg.
  .ggpggkkkkkkg.
  .GggggkRrrkgg.
  ..GGgcckkccc..`;
const HELMET = `
  .....yyyy.....
  ...yywwyyyy...
  ..yywyyyyywwS.
  ..yyyyyyyywwS.
  .YYYYYYYYYYYY.`;

const SCARF = `
  ..orooooooo...
  .oOgGccccgg...
  ...gGccccGg...`;
const FLYING_SCARF = `
  ooorooooooo.gg
  .O.gGcccccggg.
  ..gg.ccccc....`;
const JACKET = `
  ..orooooooo...
  .ooOOOOOOO....
  .oOBbbccbbb...
  .OBbbbccbybb..
  ..BbBbccbbBb..
  ..BbBbccbyBb..
  ..ggBbccbbgg..
  ..ggNNyyNNgg..
  ...GgccccgG...
  ...GggggggG...`;
const FLYING_JACKET = `
  ooorooooooo.gg
  OooOOOOOOO.bgg
  ...Bbbccbbbbb.
  ..Bbbbccbybb..
  .BbbBbccbb....
  ggB.Bbccby....
  gg..Bbccbb....
  ....NNyyNN....
  ...GgccccgG...
  ...GggggggG...`;

const STANDING = `
  ....Gg..gg....
  ....GGG.gggg..`;
const STRIDING = `
  ..GGg....gg.g.
  ..G.......gg..`;
const PASSING = `
  ....GGggg.....
  ......gggg....`;
const LEAPING = `
  ...Gg...ggg...
  .GGG......g...`;
const BRACED = `
  ..GGg.ggg.....
  GGG.ggg.......`;

const POSES = {
  idle: [EYES, SMILE, false, STANDING],
  blink: [SHUT_EYES, SMILE, false, STANDING],
  stride: [EYES, SMILE, true, STRIDING],
  pass: [EYES, SMILE, false, PASSING],
  jump: [EYES, SHOUT, true, LEAPING],
  fall: [EYES, SMILE, true, STRIDING],
  skid: [SHUT_EYES, SHOUT, true, BRACED],
  dead: [CROSSED_EYES, SHOUT, true, STRIDING],
  cheer: [SHUT_EYES, SHOUT, true, STANDING],
} as const;

export type Pose = keyof typeof POSES;

const made = new Map<string, Sprite>();

export function pip(pose: Pose, big: boolean): Sprite {
  const [eyes, mouth, flying, legs] = POSES[pose];
  const [still, moving] = big ? [JACKET, FLYING_JACKET] : [SCARF, FLYING_SCARF];
  const art =
    made.get(pose + big) ?? sprite(big ? HELMET : "", eyes, mouth, flying ? moving : still, legs);
  made.set(pose + big, art);
  return art;
}
