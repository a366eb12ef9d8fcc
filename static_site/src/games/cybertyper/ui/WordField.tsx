import { useEffect, useRef } from "react";
import { isComposing } from "../../../kit/input.ts";
import { target } from "../rules/state.ts";
import { MAX_TYPED } from "../rules/tuning.ts";
import type { Session } from "../session.ts";

/** The kinds of input that put in text which was not typed just now. */
const UNTYPED = /^(insertFrom(Paste|Drop|Yank)|history)/;

/** React does not control the text, because rewriting it would break input methods. */
export function WordField({ session }: { session: Session }) {
  const input = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const { phase, run } = session;

  useEffect(() => {
    if (phase === "countdown" || phase === "playing") input.current?.focus({ preventScroll: true });
  }, [phase]);
  useEffect(
    () => session.listen(({ kind }) => kind === "land" && follow(input.current, session)),
    [session],
  );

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
        data-astray={Boolean(run.typed) && !target(run)}
        placeholder="type a word, then Enter"
        maxLength={MAX_TYPED}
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
