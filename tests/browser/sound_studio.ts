/** Renders the games' songs and effects through the real mixer, faster than real time. */
import * as siege from "../../static_site/src/games/cybertyper/siege/sound.ts";
import * as cybertyper from "../../static_site/src/games/cybertyper/sound.ts";
import * as dungeonSongs from "../../static_site/src/games/dungeon/songs.ts";
import * as dungeon from "../../static_site/src/games/dungeon/sound.ts";
import * as empires from "../../static_site/src/games/empires/sound.ts";
import * as platformer from "../../static_site/src/games/platformer/sound.ts";
import { createMixer, mixer } from "../../static_site/src/kit/audio.ts";
import { playSong, type Song, score } from "../../static_site/src/kit/music.ts";
import { changeSettings, type Settings, settings } from "../../static_site/src/kit/settings.ts";
import { click } from "../../static_site/src/kit/synth.ts";

const RATE = 24_000;
const WAKE_S = 0.2;
/** The limiter needs a moment to settle after it is made. */
const LEAD_IN_S = 0.4;
const WINDOW_S = 0.05;
/** Phones and laptops play little below this. */
const SMALL_SPEAKER_HZ = 200;

const BOSS = { kind: "boss", text: "" };
const USUAL = settings.get();

type Effects = Record<string, () => void>;

function songsIn(exported: object, prefix = ""): [string, Song][] {
  return Object.entries(exported).flatMap(([name, value]) => {
    if (typeof value !== "object") return [];
    return "tracks" in value ? [[prefix + name, value]] : songsIn(value, `${name}.`);
  });
}

function each(kinds: object, play: (kind: string) => void): Effects {
  return Object.fromEntries(Object.keys(kinds).map((kind) => [kind, () => play(kind)]));
}

function game(exported: object, effects: Effects) {
  return { songs: Object.fromEntries(songsIn(exported)), effects: { ...effects, click } };
}

const GAMES = {
  cybertyper: game(cybertyper, {
    ...each(cybertyper.EFFECTS, (kind) => cybertyper.soundOf({ kind }, { combo: 0 })),
    over: cybertyper.soundGameOver,
    timeUp: cybertyper.soundTimeUp,
  }),
  siege: game(siege, {
    ...each(siege.EFFECTS, (kind) => siege.soundOf({ kind }, { typed: "" })),
    bossComes: () => siege.soundOf({ kind: "spawn", enemy: BOSS }, { typed: "" }),
    bossFalls: () => siege.soundOf({ kind: "kill", enemy: BOSS }, { typed: "" }),
  }),
  platformer: game(platformer, each(platformer.EFFECTS, platformer.soundOf)),
  empires: game(empires, empires.SOUNDS),
  dungeon: game(dungeonSongs, {
    ...each(dungeon.EFFECTS, (kind) => dungeon.soundOf({ kind, die: kind === "roll" })),
    ...each(dungeon.ACTS, (act) => dungeon.soundOf({ kind: "note", act })),
  }),
};

interface Take {
  game: keyof typeof GAMES;
  /** By default, once through the longest of the songs. */
  seconds?: number;
  songs?: string[];
  effects?: string[];
  /** How often the effects are all set off again. */
  every?: number;
  settings?: Partial<Settings>;
  /** The player's path, if it is not the game's. */
  at?: string;
  /** Whether the player goes to the hall as soon as the effects have begun. */
  leaving?: boolean;
}

function lengthOf({ bpm, tracks }: Song): number {
  return (Math.max(...tracks.map((track) => score(track, 1).length)) * 15) / bpm;
}

/** Gives the peak, and the level in dBFS of each short window as a small speaker plays it. */
async function render({ game, songs = [], effects = [], every = Infinity, ...take }: Take) {
  const playing = songs.map((name) => GAMES[game].songs[name]);
  // An error during the rendering would leave it suspended for ever.
  if (playing.includes(undefined) || effects.some((name) => !GAMES[game].effects[name])) {
    throw new Error(`${game} lacks one of ${[...songs, ...effects]}`);
  }
  const seconds = LEAD_IN_S + (take.seconds ?? Math.max(...playing.map(lengthOf)));
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const both = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const output = new GainNode(context);
  const speaker = new BiquadFilterNode(context, { type: "highpass", frequency: SMALL_SPEAKER_HZ });
  output.connect(both, 0, 0);
  output.connect(speaker).connect(both, 0, 1).connect(context.destination);
  Object.defineProperty(context, "destination", { value: output });
  history.replaceState(null, "", take.at ?? `/${game}`);
  changeSettings({ ...USUAL, ...take.settings });
  mixer.set(createMixer(context));

  // The sequencer's timer follows the rendered time, not the wall's.
  const timers: (() => void)[] = [];
  globalThis.setInterval = (wake) => timers.push(wake);
  let effectsAt = 0;
  for (let step = 0; LEAD_IN_S + step * WAKE_S < seconds - WINDOW_S; step++) {
    const setOff = step * WAKE_S >= effectsAt;
    if (setOff) effectsAt += every;
    if (!setOff && songs.length === 0) continue;
    void context.suspend(LEAD_IN_S + step * WAKE_S).then(() => {
      if (step === 0) for (const song of playing) playSong(mixer.get(), song);
      if (setOff) for (const name of effects) GAMES[game].effects[name]();
      if (take.leaving) {
        history.replaceState(null, "", "/");
        dispatchEvent(new PopStateEvent("popstate"));
      }
      for (const wake of timers) wake();
      return context.resume();
    });
  }
  const rendered = await context.startRendering();

  const heard = rendered.getChannelData(1);
  const size = WINDOW_S * RATE;
  const levels = [];
  for (let from = LEAD_IN_S * RATE; from + size <= heard.length; from += size) {
    const power = heard.subarray(from, from + size).reduce((sum, each) => sum + each ** 2, 0);
    levels.push(Math.max(-120, 10 * Math.log10(power / size)));
  }
  const peak = rendered.getChannelData(0).reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return { peak, levels };
}

function contents(game: keyof typeof GAMES) {
  return { songs: Object.keys(GAMES[game].songs), effects: Object.keys(GAMES[game].effects) };
}

Object.assign(globalThis, { studio: { render, contents } });
