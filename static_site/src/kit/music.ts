/** A step sequencer. Notes are scheduled a little ahead, so a busy frame cannot bend the beat. */
import { useEffect } from "react";
import { fadeOut, type Mixer, mixer } from "./audio.ts";
import { useStore } from "./store.ts";
import { hertzOf, sound, type Tone } from "./synth.ts";

export interface Track {
  /** With `hertz`, a drum. Without `seconds`, each note lasts as long as it is held. */
  voice: Omit<Tone, "hertz" | "seconds"> & Partial<Tone>;
  /** A sixteenth each: a note, notes joined by +, x for a drum, - to hold, . to rest. */
  steps: string;
}

export interface Song {
  bpm: number;
  tracks: Track[];
  once?: boolean;
}

const AHEAD_S = 0.25;
const WAKE_MS = 60;

export const DRUMS = {
  kick: { wave: "sine", hertz: 150, slideTo: 38, seconds: 0.2, volume: 0.5, hold: 0.2 },
  snare: { wave: "noise", hertz: 1900, seconds: 0.18, volume: 0.3 },
  hat: { wave: "noise", hertz: 9000, seconds: 0.05, volume: 0.12 },
} satisfies Record<string, Tone>;

/** The tones that begin on each step of a track. */
export function score(track: Track, stepSeconds: number): Tone[][] {
  const steps = track.steps.trim().split(/[\s|]+/);
  return steps.map((step, index) => {
    if (step === "." || step === "-") return [];
    let held = 1;
    while (steps[index + held] === "-") held++;
    const pitched = step.split("+").map((note) => track.voice.hertz ?? hertzOf(note));
    return pitched.map((hertz) => ({ seconds: held * stepSeconds, ...track.voice, hertz }));
  });
}

/** Plays the song for as long as the component shows, from the first gesture on. */
export function useMusic(song: Song | null): void {
  const ready = useStore(mixer);
  useEffect(() => (ready && song ? playSong(ready, song) : undefined), [ready, song]);
}

/** Gives a function that fades the song out. */
export function playSong(ready: Mixer, song: Song): () => void {
  const { context } = ready;
  const out = new GainNode(context);
  out.connect(ready.music);
  const stepSeconds = 15 / song.bpm;
  const scores = song.tracks.map((track) => score(track, stepSeconds));
  const lastStep = song.once ? Math.max(...scores.map((steps) => steps.length)) : Infinity;
  let step = 0;
  let at = context.currentTime + 0.05;

  function schedule() {
    at = Math.max(at, context.currentTime);
    for (; step < lastStep && at < context.currentTime + AHEAD_S; step++, at += stepSeconds) {
      for (const steps of scores) {
        const tones = song.once ? steps[step] : steps[step % steps.length];
        for (const tone of tones ?? []) sound(ready, out, tone, at);
      }
    }
  }
  schedule();
  const timer = setInterval(schedule, WAKE_MS);
  return () => {
    clearInterval(timer);
    fadeOut(out);
  };
}
