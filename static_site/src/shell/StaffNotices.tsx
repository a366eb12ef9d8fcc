import { ShieldAlert } from "lucide-react";
import { staffNotices } from "../kit/account.ts";
import { api } from "../kit/api.ts";
import { useStore } from "../kit/store.ts";
import { Failure, useAction } from "../kit/ui/Action.tsx";
import { Sentence, Written } from "./parts.tsx";

/** What the staff have done to something of the player's. It covers nothing, and stays until read. */
export default function StaffNotices() {
  const notices = useStore(staffNotices);
  const action = useAction();

  function dismiss() {
    const through = Math.max(...notices.map(({ id }) => id));
    void action.run(
      () => api.delete("/api/notices", { params: { query: { through } } }),
      () => staffNotices.set(staffNotices.get().filter(({ id }) => id > through)),
    );
  }

  return (
    <section
      aria-label="From the arcade's staff"
      className="shrink-0 animate-rise border-b border-gold/60 bg-panel px-3 py-2 text-sm"
    >
      <div className="mx-auto flex max-w-3xl items-center gap-3">
        <ShieldAlert aria-hidden className="shrink-0 text-gold max-sm:hidden" />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by keyboard */}
        <div role="alert" tabIndex={0} className="max-h-[30dvh] min-w-0 flex-1 overflow-y-auto">
          <ul className="grid gap-2 wrap-anywhere">
            {notices.map(({ id, text, reason }) => (
              <li key={id}>
                <p className="text-gold">
                  <Sentence>{text}</Sentence>
                </p>
                {reason && (
                  <p>
                    Why: <Written>{reason}</Written>
                  </p>
                )}
              </li>
            ))}
          </ul>
        </div>
        <button
          type="button"
          className="button min-h-9 shrink-0 px-3"
          aria-busy={action.busy}
          onClick={dismiss}
        >
          Got it
        </button>
      </div>
      <Failure of={action} />
    </section>
  );
}
