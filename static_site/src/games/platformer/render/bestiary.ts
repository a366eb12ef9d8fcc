/** The creatures and treasures. Those that walk face left. */
import { doubled, sprite } from "./pixels.ts";

const LEAVES = `
  ...gg...gg....
  ...Ggl.glG....
  .....GgG......`;
const TURNIP = `
  ...vvvvvvv....
  ..vvpvvvvvV...
  .vkkvvvkkvvV..
  .vwkkvkkwvvV..
  .cwkcccwkccC..
  .ccccccccccC..
  .cckwkkwkccC..
  ..ckcccckcC...
  ...CcccccC....`;
const LEFT_FOOT = "..NNN..nnn.... ........nn....";
const RIGHT_FOOT = "...nnn..NNN... ..nnn.........";

export const WALKER = [
  sprite(LEAVES, TURNIP, LEFT_FOOT),
  sprite(LEAVES, TURNIP, RIGHT_FOOT),
] as const;
export const SQUASHED = sprite(`
  ....gg..gg....
  ..vvvvGGvvvV..
  vvkkkvvkkkvvVV
  NccccccccccCCN`);

export const SNAIL = [
  sprite(`
    ww.ww...........
    kw.kw...oooo....
    .t.t..ooyyyooO..
    .t.t.ooyOOOOooO.
    tttt.oyOooooOoO.
    ttttToyOoOOoOoO.
    kttpTooOooOoOoO.
    tkktTOooOOOoOOO.
    .tttTTOoooooOO..
    ..tttTTOOOOOO...
    ..ttttttttttttT.
    .TTtTTtTTtTTTTTT`),
  sprite(`
    ........oooo....
    ww.ww.ooyyyooO..
    kw.kwooyOOOOooO.
    .t.t.oyOooooOoO.
    ttttToyOoOOoOoO.
    ttttTooOooOoOoO.
    kttpTOooOOOoOOO.
    tkktTTOoooooOO..
    .ttttTTOOOOOO...
    ..tttttttttttT..
    ..TtTTtTTtTTTT..`),
] as const;
export const SHELL = sprite(`
  ....oooo....
  ..ooyyyooO..
  .ooyOOOOooO.
  .oyOooooOoO.
  ooyOoOOoOooO
  oooOoOooOooO
  oooOoOOOOooO
  OooOooooooOO
  .OooOOOOOOO.
  .OOoooooOOO.
  ..OOOOOOOO..
  ....OOOO....`);

const BEE = `
  ..yyyNNyyN....
  .kkyyNNyyNN...
  ywkyyNNyyNNy..
  ywkyyNNyyNNYww
  yyypyNNyYNNY..
  .kkyYNNYYNN...
  ..YYYNNYYN....
  ...N..N.......`;
export const FLIER = [
  sprite("......ww.ww... N....wbwwbww.. .N...wbbwbw... ..N...wwww....", BEE),
  sprite("N............. .N....wwwwww.. ..N..wbbbbbww.", BEE),
] as const;

const STEM = `
  ......gG......
  gl....gG....lg
  Ggll..gG..llgG
  .GgglggGglggG.
  ..GGgggGggGG..
  ....GGgGGG....
  ......gG......
  ......gG......
  ......gG......`;
export const PLANT = [
  sprite(
    `.vp........pv.
     vvpw......wpvV
     vvp........pvV
     vvvpww..wwpvvV
     vyvpR....RpvyV
     vvvvpwRRwpvvvV
     vvvvpRrrRpvvVV
     .vwkvppppvkwV.
     .vwkvvvvvvkwV.
     ..vvvvyvvvVV..
     ...VVvvvVVV...
     .....VVVV.....`,
    STEM,
  ),
  sprite(
    `.....vppv.....
     ...vvpwkpvV...
     ..vvvpkwpvvV..
     ..vyvpwkpvyV..
     .vvvvpkwpvvvV.
     .vvvvpwkpvvvV.
     .vvvvvppvvvVV.
     .vwkvvvvvvkwV.
     .vwkvvvvvvkwV.
     ..vvvvyvvvVV..
     ...VVvvvVVV...
     .....VVVV.....`,
    STEM,
  ),
] as const;

const KING = `
  ...y..y..y....
  ...yyyryyy....
  ...YYYYYYY....
  ..vvvvvvvvV...
  .vkkvvvkkvvVR.
  .vwkkvkkwvvVRR
  vvwkvvvwkvvVRR
  ccccpppccccCrR
  cNNNNcNNNNcCrR
  NcckwkwkccNCrR
  .ccckkkccccCrR
  ..CcccccccCwww`;
const BOILER = `
  .........OOO..
  ..r......SsS..
  ..S.ssssSSsS..
  ..sswsssssSS..
  .skksssskksSS.
  .syykssyyksSSO
  .syrsssyrssSSO
  OOOOOOOOOOOOOO
  OskkkkkkkksSSO
  .skoyokoyksSS.
  .skrorkroksSS.
  ..SSSSSSSSSS..`;
const BOOTS = ["..NNN..nnn.... ........nn....", "...nnn..NNN... ..nnn........."];
export const BOSSES = {
  king: BOOTS.map((feet) => sprite(doubled(KING, feet))),
  boiler: BOOTS.map((feet) => sprite(doubled(BOILER, feet))),
};

const HERON_HEAD = `
  .....wwwBBB.....
  ....wkkwwwBBB...
  yyyywykww.......
  .YYYYwwws.......
  ......wws.......`;
const heron = (...parts: string[]) => sprite(doubled(...parts));
/** With its wings up, with them down, and with its beak in the ground. */
export const HERON = {
  flying: [
    heron(
      `.....wwwBBB...BB
       ....wkkwwwBB.BbB
       yyyywykww...BbbB
       .YYYYwwws..BbbbB
       ......wws.BbbbBB
       .....wws.BbbbBB.
       .....wwssbbbBB..
       ....wwwssbbBsSS.
       ....wywsssssSSSS
       .....ywssssSSS..
       ......wsSSSS....
       ........o..o....
       .......oo.oo....`,
    ),
    heron(
      HERON_HEAD,
      `.....wws........
       .....wwsssssS...
       ....wwwsbbbbbBSS
       ....wywsBbbbbbBS
       .....ywssBbbbbB.
       ......wsSSBBbbBB
       ........o..oBBbB
       .......oo.oo..BB`,
    ),
  ],
  diving: heron(`
    BB...S.SS.S...BB
    BbB..SSssSS..BbB
    BbbB.SssssS.BbbB
    .BbbBssssssBbbB.
    .BbbbswyywsbbbB.
    ..BBbswwwwsbBB..
    ....B.swws.B....
    ......BwwB......
    .....BwwwwB.....
    .....kkwwkk.....
    .....wywwyw.....
    ......wyYw......
    .......yY.......
    .......yY.......`),
};

export const WINGS = sprite(`
  ww..........ww
  wwww......wwww
  bwwww.yy.wwwwb
  wbwwwyyyYwwwbw
  .wwbwyyYYwbww.
  .bwwww.Y.wwwb.
  ..bwb....bwb..`);
/** One of Pip's: raised, spread and folded. */
export const WING = {
  up: sprite("ww...... www..... bwww.... wbwww... .wbwww.. .bwwwww. ..bbwwww ....bbww"),
  out: sprite("wwwwww..... bwwwwwwww.. .bbwbwwwwww ...bbwbwwww ......bbbww"),
  folded: sprite("...www ..wwww .wwwbw .wwbww wwbwb. wbb..."),
};
/** By their marks. The gold one is round and the silver one pointed, like their keyholes. */
export const KEYS = {
  k: sprite(`
    ..yyyy..
    .ywwyyY.
    yw....yY
    yy....yY
    .yy..yY.
    ..yyYY..
    ...yY...
    ...yY...
    ...yYyy.
    ...yY...
    ...yYyy.`),
  j: sprite(`
    ...ww...
    ..wwss..
    .ww..ss.
    ww....sS
    .ws..sS.
    ..wssS..
    ...ws...
    ...ws...
    .wwws...
    ..wws...
    ...ws...`),
};
export type KeyMark = keyof typeof KEYS;
export const DOWN_ARROW = sprite("..www.. ..wwy.. wwwwyyy .wwyyy. ..wyy.. ...y...");

export const EMBER = sprite("..rr.. .roor. royyor roywor .royr. ..rr..");
export const STAR = sprite("..y... yywyy. .yyy.. .y.y..");
export const MUSHROOM = sprite(`
  .....bbbb.....
  ....bwbbbB....
  ...bwbbyybB...
  ..bbbbbyybbB..
  .byybbbbbbbBB.
  bbyybbbbbyybBB
  bbbbbbybbyyBBB
  .BBBBBBBBBBBB.
  ....CCCCCC....
  ....cccccC....
  ...cwccccCC...
  ....ccccCC....
  ...cccccCCC...`);
export const COIN = sprite(`
  ...yyyy...
  .yywwyyyY.
  .ywyyyyyY.
  ywyyOyyyyY
  ywyyyOyyyY
  yyyyyOyyyY
  yyyyOyOyyY
  yyyOyyOyyY
  .yyyyyyyY.
  .YyyyyyYY.
  ...YYYY...`);
export const GEM = sprite(`
  ...pppppp...
  ..pwwpppvv..
  .pwwpppvvvV.
  pppppppvvvVV
  rrrwrrrrRRRR
  .rrwrrrRRRR.
  ..rrrrrRRR..
  ...rrrRRR...
  ....rrRR....
  .....rR.....`);
export const BLOCK_MARK = sprite(`
  .wwww.
  ww..ww
  ...ww.
  ..ww..
  ......
  ..ww..`);
