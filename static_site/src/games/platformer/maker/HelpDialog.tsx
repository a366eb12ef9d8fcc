import { Dialog } from "../../../kit/ui/Dialog.tsx";

const HELP: Record<string, [press: string, does: string][]> = {
  Touch: [
    ["One finger", "Draws"],
    ["Two fingers", "Pan and zoom"],
    ["The map", "Goes there"],
  ],
  Mouse: [
    ["Right button", "Erases"],
    ["Wheel", "Pans; with Ctrl, zooms"],
    ["Alt+click", "Picks up a tile"],
  ],
  Keys: [
    ["Arrows", "Move; with Shift, by four"],
    ["Space", "Draws; hold it to drag"],
    ["1 to 6", "Step through a group"],
    ["B R E S", "Paint, rectangle, erase, select"],
    ["P", "Plays from the cursor, and back"],
    ["Shift+P", "Plays from the start"],
    ["I", "Picks up a tile"],
    ["Delete", "Erases"],
    ["Ctrl+Z Y", "Undo, redo"],
    ["Ctrl+C X V D", "Copy, cut, paste, repeat"],
    ["+ − 0", "Zoom in, out, to fit"],
    ["Home, End", "Go to the start, the flag"],
    ["L, Shift+L", "Longer, shorter"],
    ["F", "Goes to the next problem"],
    ["G", "Clears the last try's path"],
  ],
};

export function HelpDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="How to" className="maker-dialog" onClose={onClose}>
      {Object.entries(HELP).map(([name, lines]) => (
        <section key={name} className="mb-3">
          <h3 className="caption">{name}</h3>
          <dl className="grid grid-cols-[auto_1fr] gap-x-3 text-sm sm:grid-cols-[6.5rem_1fr_6.5rem_1fr]">
            {lines.map(([press, does]) => (
              <div key={press} className="contents">
                <dt className="font-semibold text-gold">{press}</dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <button type="button" className="button button-main w-full" onClick={onClose}>
        Got it
      </button>
    </Dialog>
  );
}
