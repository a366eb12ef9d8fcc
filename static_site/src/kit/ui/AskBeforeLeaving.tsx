import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { useBack } from "../back.ts";
import { Dialog } from "./Dialog.tsx";

interface Props {
  /** What leaving would cost. */
  children: ReactNode;
  /** Called as the question appears, for the game to pause. */
  onAsk?(): void;
  /** Called if the player does leave. */
  onLeave?(): void;
  /** The browser then asks too, before a reload or a close. */
  unsaved?: boolean;
}

/** For as long as it is rendered, Back and links that leave the page ask first. */
export function AskBeforeLeaving({ children, onAsk, onLeave, unsaved }: Props) {
  const [, navigate] = useLocation();
  const [destination, setDestination] = useState<string | null>(null);
  function ask(href: string) {
    onAsk?.();
    setDestination(href);
  }
  useBack(() => ask("/"));

  const onClick = useEffectEvent((event: MouseEvent) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='/']");
    if (!link || link.hasAttribute("target") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    ask(link.getAttribute("href") ?? "/");
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("click", (event) => onClick(event), { capture: true, signal });
    if (unsaved) addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [unsaved]);

  const stay = () => setDestination(null);
  function leave(href: string) {
    stay();
    onLeave?.();
    navigate(href);
  }
  if (!destination) return null;
  return (
    <Dialog title="Leave this run?" onClose={stay}>
      <p className="mb-3 text-dim">{children}</p>
      <div className="grid grid-cols-2 gap-3">
        <button type="button" className="button button-main" onClick={stay}>
          Stay
        </button>
        <button type="button" className="button" onClick={() => leave(destination)}>
          Leave
        </button>
      </div>
    </Dialog>
  );
}
