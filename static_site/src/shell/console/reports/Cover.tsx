import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useBack } from "../../../kit/back.ts";
import { Crashed } from "../../Crashed.tsx";

interface Props {
  title: string;
  note: string;
  onClose(): void;
  children: ReactNode;
}

/** Gives a game the screen, and keeps the page under it as it was. A dialog would pause the game. */
export function Cover({ title, note, onClose, children }: Props) {
  const cover = useRef<HTMLElement>(null);
  const [opener] = useState(document.activeElement);
  useBack(onClose);
  useEffect(() => {
    const page = document.getElementById("root");
    page?.toggleAttribute("inert", true);
    if (!cover.current?.contains(document.activeElement)) cover.current?.focus();
    return () => {
      page?.toggleAttribute("inert", false);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [opener]);
  return createPortal(
    <main
      ref={cover}
      aria-label={title}
      tabIndex={-1}
      className="fixed inset-x-0 top-0 z-50 flex h-[var(--visible-height,100dvh)] flex-col bg-night outline-none"
    >
      <div className="flex shrink-0 items-center gap-3 border-b border-edge bg-panel px-2 py-1">
        <button type="button" className="button min-h-10 shrink-0 px-3 text-sm" onClick={onClose}>
          <ArrowLeft size={16} aria-hidden /> Back
        </button>
        <p className="line-clamp-3 text-sm leading-tight text-dim">{note}</p>
      </div>
      <div className="relative min-h-0 flex-1 overflow-hidden">
        <Crashed>{children}</Crashed>
      </div>
    </main>,
    document.body,
  );
}
