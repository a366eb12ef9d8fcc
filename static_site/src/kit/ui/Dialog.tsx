import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useBack } from "../back.ts";
import { focusIsAdrift } from "../focus.ts";

interface Props {
  title: string;
  onClose(): void;
  /** A game's own look, which sets the theme's colours and fonts anew. */
  className?: string;
  /** It is shown by a route of its own, so Back closes it by leaving that. */
  hasAddress?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. It keeps focus inside, and Esc or Back closes it. */
export function Dialog({ title, onClose, className = "", hasAddress, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBack(() => dialog.current?.close(), !hasAddress);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    // React's `autoFocus` came while the dialog was still closed.
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // The browser gives focus back when a dialog is closed, but not when it is removed.
    return () => {
      if (focusIsAdrift() && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onPointerDown={(event) => event.stopPropagation()}
      onClose={(event) => event.target === dialog.current && onClose()}
      className={`m-auto max-h-[calc(100dvh-1rem)] w-[min(30rem,100vw-1rem)] max-w-none animate-rise rounded-2xl border border-edge bg-panel p-5 short:py-2 text-left font-sans text-ink shadow-[0_0_60px_var(--halo,#ff4fd833)] backdrop:bg-black/70 ${className}`}
    >
      <div className="mb-3 short:mb-1 flex items-center justify-between">
        <h2 id={heading} className="min-w-0 font-display text-xl font-bold wrap-anywhere">
          {title}
        </h2>
        <button
          type="button"
          className="icon-button -mr-2 shrink-0"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <X aria-hidden />
        </button>
      </div>
      {children}
    </dialog>
  );
}
