import { useEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { settings } from "../../../kit/settings.ts";
import type { Entry } from "../api.ts";
import { amountsOf, Sign } from "./Amounts.tsx";

const FLOCK = [0, 1, 2];

function middleOf(selector: string): string | null {
  const shown = [...document.querySelectorAll(selector)].find((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  const box = shown?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}

/** A reward's signs, flying from where it was won to their counters. */
export function Flight({ entry }: { entry: Entry }) {
  const sky = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const from = middleOf(`[data-site="${entry.subject}"]`) ?? middleOf("[data-castle]");
    const flyers = sky.current?.querySelectorAll("span") ?? [];
    for (const [index, flyer] of [...flyers].entries()) {
      const to = middleOf(`[data-counter="${flyer.dataset.to}"]`) ?? middleOf("[data-drawer]");
      if (!from || !to || settings.get().reducedMotion) return;
      flyer.animate(
        [
          { translate: from, scale: 0.4, opacity: 1 },
          { translate: from, scale: 1.3, opacity: 1, offset: 0.25 },
          { translate: to, scale: 0.8, opacity: 1 },
        ],
        { duration: 900, delay: index * 70, easing: "ease-in" },
      );
    }
  }, [entry]);

  return createPortal(
    <div ref={sky} className="pointer-events-none fixed -top-4 -left-4 z-50" aria-hidden="true">
      {amountsOf(entry.change).flatMap(([what]) =>
        FLOCK.map((bird) => (
          <span
            key={what + bird}
            data-to={what}
            className="absolute rounded-full bg-[#fff3cf] p-1 opacity-0 shadow-[0_0_10px_#ffd84d]"
          >
            <Sign of={what} className="size-6" />
          </span>
        )),
      )}
    </div>,
    document.body,
  );
}
