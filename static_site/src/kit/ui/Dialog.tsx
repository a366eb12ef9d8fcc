import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

interface Props {
  title: string;
  onClose(): void;
  /** A game's own look, which sets the theme's colours and fonts anew. */
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps focus inside and closes it on Esc. */
export function Dialog({ title, onClose, className = "", children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    // The browser gives focus back when a dialog is closed, but not when it is removed.
    return () => {
      const lost = document.activeElement === document.body;
      if (lost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onPointerDown={(event) => event.stopPropagation()}
      onClose={(event) => event.target === dialog.current && onClose()}
      className={`m-auto max-h-[calc(100dvh-1rem)] w-[min(30rem,100vw-1rem)] max-w-none animate-rise rounded-2xl border border-edge bg-panel p-5 text-left font-sans text-ink shadow-[0_0_60px_var(--halo,#ff4fd833)] backdrop:bg-black/70 ${className}`}
    >
      <div className="mb-3 flex items-center justify-between">
        <h2 id={heading} className="font-display text-xl font-bold">
          {title}
        </h2>
        <button
          type="button"
          className="icon-button -mr-2"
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
