import { FileUp } from "lucide-react";
import { type DragEvent, type FormEvent, useRef, useState } from "react";
import { accountDialog, useMember } from "../../../kit/account.ts";
import { plural } from "../../../kit/format.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { saveList, type WordList } from "./api.ts";
import { BLANK, type Draft, keepDraft, LAYOUTS, spanOfLine, useDraft } from "./draft.ts";
import { type Opened, openFile } from "./files.ts";
import { Understood, usePreview } from "./Understood.tsx";

const LONGEST_TITLE = 40;
const EXAMPLE = "because\nfriend\nice cream\n¿qué tal?";
/** Text with none of these can be read in only one way. */
const OPEN_TO_DOUBT = /[,;\t#:，、،]|\S \S|^\W*\w{1,4}[.)]|^\s*([-*+[{]|(words?|text)$)/im;

export function ListForm({ onSaved }: { onSaved(list: WordList): void }) {
  const member = useMember();
  const [draft, setDraft] = useDraft();
  const [opened, setOpened] = useState<(Opened & { before: Draft }) | null>(null);
  const [dragging, setDragging] = useState(false);
  const [saving, opening] = [useAction(), useAction()];
  const titleField = useFocusAtFirst<HTMLInputElement>();
  const textField = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const preview = usePreview(draft.text, draft.layout);
  const known = preview.current ? preview.value : undefined;
  const mistake = known?.mistakes[0];

  function change(changes: Partial<Draft>) {
    setDraft(changes);
    saving.clear();
    opening.clear();
  }

  function open(file: File | undefined) {
    if (!file) return;
    void opening.run(
      () => openFile(file),
      (found) => {
        const title = draft.title || found.name.replace(/\.\w+$/, "").slice(0, LONGEST_TITLE);
        change({ title, text: found.text, layout: "auto" });
        setOpened({ ...found, before: draft });
      },
    );
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }

  function showLine(line: number) {
    const [start, end] = spanOfLine(draft.text, line);
    // A browser scrolls to the caret as the field takes focus, but not to a selection.
    textField.current?.blur();
    textField.current?.setSelectionRange(start, start);
    textField.current?.focus();
    textField.current?.setSelectionRange(start, end);
    textField.current?.scrollIntoView({ block: "nearest" });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (mistake) return showLine(mistake.line ?? 1);
    if (!member) return accountDialog.set("login");
    void saving.run(
      () => saveList(draft),
      (list) => {
        keepDraft(BLANK);
        onSaved(list);
      },
    );
  }

  return (
    <form
      onSubmit={submit}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className="grid grid-cols-1 gap-3 md:grid-cols-2"
    >
      <div className="typer-panel grid grid-cols-1 content-start gap-3 max-sm:p-3">
        <label className="grid gap-1.5">
          <span className="caption">Title</span>
          <input
            ref={titleField}
            className="field text-lg"
            value={draft.title}
            onChange={(event) => change({ title: event.target.value })}
            placeholder="Week 3 spellings"
            maxLength={LONGEST_TITLE}
            dir="auto"
            required
          />
        </label>
        <label className="grid gap-1.5">
          <span className="caption">Words or phrases</span>
          <textarea
            ref={textField}
            className={`field h-[clamp(7rem,min(38dvh,45vw),24rem)] resize-none scroll-mb-20 py-2 [unicode-bidi:plaintext] ${dragging ? "border-dashed border-gold bg-gold/10" : ""}`}
            value={draft.text}
            onChange={(event) => change({ text: event.target.value })}
            placeholder={EXAMPLE}
            // Clear of the buttons, which stay in view above a phone's keyboard.
            onInput={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
            aria-invalid={Boolean(mistake)}
            autoCapitalize="off"
            translate="no"
            required
          />
        </label>
        <div className="flex items-center gap-3">
          <button
            type="button"
            className="button shrink-0"
            aria-busy={opening.busy}
            onClick={() => picker.current?.click()}
          >
            <FileUp size={16} aria-hidden /> Pick a file
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              open(target.files?.[0]);
              target.value = "";
            }}
          />
          <p className="text-sm text-dim">Text, CSV or JSON. You can drop it here too.</p>
        </div>
        <Failure of={opening} className="scroll-mb-20 text-sm wrap-anywhere" />
        {opened?.text === draft.text && (
          <p role="status" className="text-sm wrap-anywhere text-dim">
            Opened <bdi className="text-ink">{opened.name}</bdi>. {opened.note}{" "}
            {opened.before.text.trim() && (
              <button
                type="button"
                className="text-cyan underline"
                onClick={() => change(opened.before)}
              >
                Bring back what I had typed
              </button>
            )}
          </p>
        )}
      </div>
      <section aria-label="How it was understood" className="typer-panel relative max-sm:p-3">
        <div
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          tabIndex={0}
          className="grid grid-cols-1 content-start gap-3 rounded-xl md:absolute md:inset-0 md:overflow-y-auto md:p-5"
        >
          <h2 className="caption">How it was understood</h2>
          {(draft.layout !== "auto" || OPEN_TO_DOUBT.test(draft.text)) && (
            <div className="max-sm:[&_button]:px-1 max-sm:[&_button]:text-xs">
              <Tabs
                label="What is an entry"
                options={LAYOUTS}
                value={draft.layout}
                onChange={(layout) => change({ layout })}
              />
            </div>
          )}
          {draft.text.trim() ? <Understood preview={preview} onShowLine={showLine} /> : <Hints />}
        </div>
      </section>
      <div className="typer-actions grid-cols-[1fr_auto] items-center md:col-span-2">
        <Failure of={saving} className="col-span-2 text-sm wrap-anywhere" />
        <p role="status" className="line-clamp-3 px-2 text-sm wrap-anywhere short:line-clamp-2">
          {mistake ? (
            <span className="text-alarm">{mistake.text}</span>
          ) : known ? (
            <b className="text-lime">{plural(known.entries.length, "entry", "entries")}</b>
          ) : (
            <span className="text-dim">
              {draft.text.trim() ? "Not checked yet…" : "Only people with its link will see it."}
            </span>
          )}
        </p>
        <button
          type="submit"
          className="button typer-go text-sm"
          aria-busy={saving.busy}
          formNoValidate={Boolean(mistake)}
        >
          {mistake ? "Show me" : member ? "Get the link" : "Log in to save"}
        </button>
      </div>
    </form>
  );
}

function Hints() {
  return (
    <ul className="grid list-disc gap-2 pl-5 text-dim marker:text-pink">
      <li>Paste one entry a line, words with commas between, a numbered list or a spreadsheet.</li>
      <li>An entry is a word or a phrase in any language, of up to 60 characters.</li>
      <li>
        A list has 1 to 5,000. It plays in every mode and in races, with its own leaderboards.
      </li>
      <li>Capitals never matter in play, so entries are kept in lower case.</li>
    </ul>
  );
}
