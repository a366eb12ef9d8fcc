import { Star } from "lucide-react";
import type { ShippedList } from "./api.ts";

/** The WPM of a Sprint that earns each star. The first is in reach of a child's first try. */
export const STAR_WPM = [5, 15, 30];

export const starsFor = (wpm: number | null) => STAR_WPM.filter((at) => (wpm ?? 0) >= at).length;

export function Stars({ wpm, size = 16 }: { wpm: number | null; size?: number }) {
  const earned = starsFor(wpm);
  return (
    <span role="img" aria-label={`${earned} of 3 stars`} className="inline-flex shrink-0 gap-0.5">
      {STAR_WPM.map((at, index) => (
        <Star
          key={at}
          size={size}
          className={index < earned ? "fill-gold text-gold drop-shadow-[0_0_5px]" : "text-dim/50"}
        />
      ))}
    </span>
  );
}

/** The index of the first lesson with the fewest stars, or -1 once every star is earned. */
export function lessonDue(lessons: ShippedList[]): number {
  const stars = lessons.map((lesson) => starsFor(lesson.best_wpm));
  const fewest = Math.min(...stars);
  return fewest < STAR_WPM.length ? stars.indexOf(fewest) : -1;
}
