import { Check, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { isRetryable, messageOf } from "../../../kit/api.ts";
import { plural } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { WayOn } from "../../../kit/ui/Action.tsx";
import type { Bench } from "./bench.ts";
import { Key } from "./Key.tsx";
import { nameOf, tipFor } from "./palette.ts";
import type { Saver } from "./saver.ts";
import { SelectionTools } from "./Tools.tsx";

const TOOL_TIPS: Record<string, [name: string, tip: string]> = {
  erase: ["Erase", "A pipe comes up whole."],
  select: ["Select", "Drag a thing, or a box and then what is in it."],
};
const SAVING = { new: "New stage", saving: "Saving…", saved: "Saved", failed: "Not sent yet" };
const PARTED = {
  changed:
    "This draft was changed elsewhere, so your version is now a draft of its own. Both are kept.",
  deleted: "This draft is no longer in your drafts, so your version is now a new one.",
};

const firstTip = () =>
  matchMedia("(hover: none)").matches
    ? "Draw with one finger. Two fingers pan and zoom."
    : "Drag to draw, and the right button erases. P plays from the cursor.";

/** The line under the stage: the selection's tools, or what is in hand; and the limits. */
export function Status({ bench }: { bench: Bench }) {
  const { editor } = bench;
  const { tool, mark, faults, cursor, selection } = useStore(editor.shown);
  const untouched = mark === "#" && !editor.history.canUndo;
  const [name, tip] = TOOL_TIPS[tool] ?? [nameOf(mark), untouched ? firstTip() : tipFor(mark)];
  const here = faults.find(({ column, row }) => column === cursor.column && row === cursor.row);
  const fault = here ?? faults[0];
  const selected = selection && !editor.pressing;
  return (
    <div className="maker-status" data-selected={selected || undefined}>
      <SelectionTools bench={bench} />
      {!selected && (
        <p className="maker-tip">
          <b>{name}</b> {tip}
        </p>
      )}
      {fault ? (
        <button
          type="button"
          className="maker-faults"
          title="Go to the next problem (F)"
          onClick={() => bench.andReveal(() => editor.goToFault())}
        >
          <TriangleAlert aria-hidden size={18} />
          <span>
            <b>{plural(faults.length, "problem")}</b>{" "}
            <span>
              {fault.message}
              {fault.message.startsWith("Entrance") && " Choose Pipe link, and press a pipe."}
            </span>
          </span>
        </button>
      ) : (
        <p className="maker-sound">
          <Check aria-hidden size={18} /> No problems
        </p>
      )}
    </div>
  );
}

export function SaveState({ saver }: { saver: Saver }) {
  const { state } = useStore(saver.saving);
  return (
    <span role="status" className={`text-xs ${state === "failed" ? "text-gold" : "text-dim"}`}>
      {SAVING[state]}
    </span>
  );
}

/** What the maker needs to be told about saving, over the top of the stage. */
export function SaveNotice({ saver }: { saver: Saver }) {
  const { state, error, atRisk } = useStore(saver.saving);
  const parted = useStore(saver.parted);
  if (state === "failed" && (atRisk || !isRetryable(error))) {
    return (
      <Notice>
        {messageOf(error)}{" "}
        {atRisk ? "Keep this tab open, or export the stage." : "Your work is kept in this browser."}{" "}
        <WayOn error={error} className="underline" />
      </Notice>
    );
  }
  return parted && <Notice onClose={() => saver.parted.set(null)}>{PARTED[parted]}</Notice>;
}

export function Notice({ children, onClose }: { children: ReactNode; onClose?(): void }) {
  return (
    <div className="maker-notice">
      <p role="alert">{children}</p>
      {onClose && <Key label="Dismiss" icon={X} onClick={onClose} />}
    </div>
  );
}
