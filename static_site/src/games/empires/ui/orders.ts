/** Pointing at, choosing and starting adventures: the same on the map as in the list. */
import { type ComponentProps, useRef, useState } from "react";
import type { Action, Realm } from "../api.ts";
import type { Court } from "../court.ts";
import { priceToFinish } from "../timing.ts";
import { inWords } from "./Amounts.tsx";

export const CARD_ID = "adventure-card";

export interface Orders {
  shown: Action | undefined;
  /** The card stays, and has buttons. */
  pinned: boolean;
  dismiss(): void;
  start(action: Action): void;
  price(action: Action): number;
  finishNow(action: Action): void;
  handlers(action: Action): ComponentProps<"button">;
}

export function useOrders(court: Court, realm: Realm, now: number): Orders {
  const [card, setCard] = useState<{ id: string; pinned: boolean } | null>(null);
  const touching = useRef(false);
  const price = ({ running }: Action) =>
    running ? priceToFinish(running.ends_at, realm.price_per_second, now) : 0;

  function start(action: Action) {
    const missing = inWords(action.missing);
    if (missing) return court.refuse(`You are short of ${missing}. Labours cost nothing.`);
    setCard(null);
    void court.start(action);
  }

  function handlers(action: Action): ComponentProps<"button"> {
    const { id } = action;
    const pinnedHere = card?.id === id && card.pinned;
    const show = () => pinnedHere || setCard({ id, pinned: false });
    const hide = () => setCard((card) => (card?.id === id && !card.pinned ? null : card));
    return {
      "aria-describedby": card?.id === id ? CARD_ID : undefined,
      onPointerDown(event) {
        touching.current = event.pointerType !== "mouse";
      },
      onKeyDown() {
        touching.current = false;
      },
      onPointerEnter: (event) => event.pointerType === "mouse" && !card?.pinned && show(),
      onPointerLeave: hide,
      onFocus: (event) => event.target.matches(":focus-visible") && show(),
      onBlur: hide,
      onClick(event) {
        event.stopPropagation();
        if (action.status === "available" && (pinnedHere || !touching.current)) start(action);
        else setCard({ id, pinned: true });
      },
    };
  }

  return {
    shown: realm.actions.find(({ id }) => id === card?.id),
    pinned: card?.pinned ?? false,
    dismiss: () => setCard(null),
    start,
    price,
    finishNow(action) {
      setCard(null);
      void court.finishNow(action, price(action));
    },
    handlers,
  };
}
