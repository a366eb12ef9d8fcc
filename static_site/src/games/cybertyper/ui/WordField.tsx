import { useEffect, useRef } from "react";
import { isComposing } from "../../../kit/input.ts";
import { target } from "../rules/state.ts";
import { MAX_TYPED } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import { plain } from "../typing.ts";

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

  function fire() {
    if (!input.current) return;
    session.write(input.current.value);
    session.fire();
    input.current.value = run.typed;
  }

  return (
    <form
      className="border-t border-pink/30 bg-[#07031a] px-3 py-2"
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
        onInput={(event) => {
          session.write(event.currentTarget.value);
          follow(event.currentTarget, session);
          const spaced = event.currentTarget.value.endsWith(" ") && !composing.current;
          if (spaced && session.wordIsWhole) fire();
        }}
        onCompositionStart={() => {
          composing.current = true;
        }}
        onCompositionEnd={() => {
          composing.current = false;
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

/** The rules have the last word: they drop a lost word's letters, and take none while paused. */
function follow(input: HTMLInputElement | null, { run }: Session): void {
  if (input && plain(input.value) !== run.typed) input.value = run.typed;
}
