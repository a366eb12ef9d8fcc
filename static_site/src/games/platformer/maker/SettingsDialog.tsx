import { useState } from "react";
import { clockTime } from "../../../kit/format.ts";
import { useMusic } from "../../../kit/music.ts";
import { useStore } from "../../../kit/store.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { LOOKS, type LookName } from "../render/looks.ts";
import { FEWEST_SECONDS, MOST_SECONDS } from "../rules/limits.ts";
import { songOf, TUNES } from "../sound.ts";
import { StagePicture } from "../ui/StagePicture.tsx";
import { LONGEST_HINT, LONGEST_TITLE } from "./drawing.ts";
import type { Editor } from "./editor.ts";

const TIMER_STEP_S = 5;

/** The title, hint, look, music and timer. Each change takes effect at once. */
export function SettingsDialog({ editor, onClose }: { editor: Editor; onClose(): void }) {
  const drawing = useStore(editor.drawing);
  const { title, hint, look, seconds, rows } = drawing;
  const [listening, setListening] = useState(false);
  const song = songOf(drawing);
  useMusic(listening ? song : null);
  return (
    <Dialog title="Stage" className="maker-dialog" onClose={onClose}>
      <form method="dialog" className="grid gap-3">
        <div className="grid gap-3 sm:grid-cols-[2fr_3fr]">
          <label>
            <span className="caption">Title</span>
            <input
              className="field"
              value={title}
              maxLength={LONGEST_TITLE}
              placeholder="Untitled"
              onFocus={(event) => event.target.select()}
              onChange={(event) => editor.change({ title: event.target.value })}
            />
          </label>
          <label>
            <span className="caption">Hint</span>
            <input
              className="field"
              value={hint}
              maxLength={LONGEST_HINT}
              placeholder="Shown as the stage begins"
              onChange={(event) => editor.change({ hint: event.target.value })}
            />
          </label>
        </div>
        <fieldset className="grid grid-cols-3 gap-2 sm:grid-cols-5">
          <legend className="caption">Look</legend>
          {(Object.keys(LOOKS) as LookName[]).map((each) => (
            <label key={each} className="choice place-content-stretch">
              <input
                type="radio"
                name="look"
                checked={each === look}
                onChange={() => editor.change({ look: each })}
              />
              <StagePicture stage={{ look: each, rows }} />
              {each}
            </label>
          ))}
        </fieldset>
        <fieldset className="grid grid-cols-3 gap-2 sm:grid-cols-5">
          <legend className="caption">Music</legend>
          {(Object.keys(TUNES) as (keyof typeof TUNES)[]).map((music) => (
            <label key={music} className="choice">
              <input
                type="radio"
                name="music"
                checked={TUNES[music] === song}
                onClick={() => setListening(true)}
                onChange={() => editor.change({ music })}
              />
              {music}
            </label>
          ))}
        </fieldset>
        <div className="flex items-end gap-4">
          <label className="grid flex-1">
            <span className="caption">Timer: {clockTime(seconds)}</span>
            <input
              type="range"
              className="h-11 accent-gold!"
              min={FEWEST_SECONDS}
              max={MOST_SECONDS}
              step={TIMER_STEP_S}
              value={seconds}
              onChange={(event) => editor.change({ seconds: event.target.valueAsNumber })}
            />
          </label>
          <button type="submit" className="button button-main">
            Done
          </button>
        </div>
      </form>
    </Dialog>
  );
}
