import { useEffect, useRef } from "react";
import { isComposing } from "../../../kit/input.ts";
import type { Session } from "../session.ts";

/** The kinds of input that put in text which was not typed just now. */
const UNTYPED = /^(insertFrom(Paste|Drop|Yank)|history)/;
/** A phone's keyboard may compose many of a Siege's words as one. */
const LONGEST = { falling: 80, sprint: 80, siege: undefined };
const HINTS = {
  falling: "type a word, then Enter",
  sprint: "type a word, then Space",
  siege: "just type",
};

/** React does not control the text, because rewriting it would break input methods. */
export function WordField({ session, onTab }: { session: Session; onTab?(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const { phase, kind } = session;

  useEffect(() => {
    if (phase === "countdown" || phase === "playing") input.current?.focus({ preventScroll: true });
  }, [phase]);
  useEffect(() => {
    follow(input.current, session);
    return session.listen(
      ({ kind }) => ["land", "pulse"].includes(kind) && follow(input.current, session),
    );
  }, [session]);

  function read(field: HTMLInputElement) {
    session.write(field.value, composing.current);
    follow(field, session);
  }

  function fire() {
    session.fire();
    follow(input.current, session);
  }

  return (
    <form
      className="typer-field border-t border-pink/30 bg-[#07031a] px-3 py-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!composing.current) fire();
      }}
    >
      <input
        ref={input}
        aria-label="Type a word"
        className="typer-entry"
        data-astray={session.astray}
        placeholder={HINTS[kind]}
        dir="auto"
        maxLength={LONGEST[kind]}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget, nativeEvent }) => {
          if (UNTYPED.test(nativeEvent.inputType)) follow(currentTarget, session);
          else read(currentTarget);
        }}
        onCompositionStart={() => {
          composing.current = true;
        }}
        onCompositionEnd={(event) => {
          composing.current = false;
          read(event.currentTarget);
        }}
        onKeyDown={(event) => {
          if (event.key === "Tab" && onTab && !event.shiftKey && !isComposing(event.nativeEvent)) {
            event.preventDefault();
            if (!event.repeat) onTab();
          }
          if (event.key !== "Enter") return;
          event.preventDefault();
          if (!isComposing(event.nativeEvent)) fire();
        }}
        // Keys would go nowhere, so the words must not go on falling.
        onBlur={() => session.pause()}
      />
    </form>
  );
}

/** The session has the last word: it drops a lost word's letters, and takes none while paused. */
function follow(input: HTMLInputElement | null, { entry }: Session): void {
  if (input && input.value !== entry) input.value = entry;
}
