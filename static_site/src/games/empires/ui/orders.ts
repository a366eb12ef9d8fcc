/** Pointing at, choosing and starting adventures: the same on the map as in the list. */
import { type ComponentProps, useRef, useState } from "react";
import { useBack } from "../../../kit/back.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import type { Action, Realm } from "../api.ts";
import { canSetOut } from "../readiness.ts";
import type { Place, RealmStore } from "../realmStore.ts";
import { SOUNDS } from "../sound.ts";
import { priceToFinish } from "../timing.ts";

export const CARD_ID = "adventure-card";

type ButtonProps = ComponentProps<"button"> & { "data-meaning": string };

export interface Orders {
  shown: Action | undefined;
  /** The card stays, and has buttons. */
  pinned: boolean;
  dismiss(): void;
  /** Setting out, or finishing, has been asked for and not yet answered. */
  waits(action: Action): boolean;
  waitsForQueue(action: Action): boolean;
  start(action: Action, place: Place): void;
  price(action: Action): number;
  finishNow(action: Action, place: Place): void;
  handlers(action: Action, place: Place): ButtonProps;
}

/** True for a moment after a failure, when a press meant for Finish would pay to start again. */
export function useJustReturned({ status, attempts }: Action): boolean {
  return useSettling(status) && status === "available" && attempts > 0;
}

/** True for a moment after `meaning` changes, but not as the component appears. */
export function useJustChanged(meaning: unknown): boolean {
  const [first] = useState(meaning);
  const [changed, setChanged] = useState(false);
  if (!changed && meaning !== first) setChanged(true);
  return useSettling(meaning) && changed;
}

export function useOrders(store: RealmStore, realm: Realm, now: number): Orders {
  const [card, setCard] = useState<{ id: string; pinned: boolean } | null>(null);
  const touching = useRef(false);
  const shown = realm.actions.find(({ id }) => id === card?.id);
  const pinned = Boolean(shown && card?.pinned);
  useBack(() => setCard(null), pinned);
  const waiting = useStore(store.waiting);
  const waits = ({ id }: Action) =>
    waiting.includes(`start ${id}`) || waiting.includes(`finish ${id}`);
  const price = ({ running }: Action) =>
    running ? priceToFinish(running.ends_at, realm.price_per_second, now) : 0;

  function start(action: Action, place: Place) {
    if (canSetOut(realm, action)) {
      setCard(null);
      void store.start(action, place);
    } else {
      // The card says what is missing, and offers the queue.
      if (pinned && shown === action) SOUNDS.refuse();
      setCard({ id: action.id, pinned: true });
    }
  }

  function handlers(action: Action, place: Place): ButtonProps {
    const { id } = action;
    const pinnedHere = card?.id === id && card.pinned;
    const show = () => pinnedHere || setCard({ id, pinned: false });
    const hide = () => setCard((card) => (card?.id === id && !card.pinned ? null : card));
    return {
      // A finger's first tap shows the terms and its second sets out, so a double tap is not both.
      "data-meaning": `${id} ${action.status} ${canSetOut(realm, action)} ${pinnedHere}`,
      "aria-busy": waits(action),
      "aria-describedby": card?.id === id ? CARD_ID : undefined,
      onPointerDown(event) {
        touching.current = event.pointerType !== "mouse";
      },
      onKeyDown() {
        touching.current = false;
      },
      onPointerEnter: (event) => event.pointerType === "mouse" && !pinned && show(),
      onPointerLeave: hide,
      onFocus: (event) => event.target.matches(":focus-visible") && show(),
      onBlur: hide,
      onClick(event) {
        event.stopPropagation();
        if (action.status === "available" && (pinnedHere || !touching.current))
          start(action, place);
        else setCard({ id, pinned: true });
      },
    };
  }

  return {
    shown,
    pinned,
    dismiss: () => setCard(null),
    waits,
    waitsForQueue: ({ id }) => waiting.includes(`queue ${id}`),
    start,
    price,
    finishNow(action, place) {
      setCard(null);
      void store.finishNow(action, price(action), place);
    },
    handlers,
  };
}
