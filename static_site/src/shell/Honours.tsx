import { Award } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { get, type Schemas } from "../kit/api.ts";
import { delivered } from "../kit/outbox.ts";
import { keep, recall } from "../kit/storage.ts";
import { useStore } from "../kit/store.ts";
import { arpeggio, playEffect } from "../kit/synth.ts";

const ANNOUNCED = "announced";
const SHOWN_MS = 5000;

/** Announces achievements that this browser has not, after a result has reached the server. */
export function Honours() {
  const results = useStore(delivered);
  const [fresh, setFresh] = useState<Schemas["Badge"][]>([]);
  const [page] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: they would cover the next page
  useEffect(() => setFresh([]), [page]);
  useEffect(() => {
    if (!results) return;
    get<Schemas["Badges"]>("/api/achievements").then(
      ({ achievements }) => {
        const known = String(recall(ANNOUNCED));
        const stamp = ({ id, earned_at }: Schemas["Badge"]) => `${id} ${earned_at}`;
        const earned = achievements.filter(({ earned_at }) => earned_at);
        const news = earned.filter((badge) => !known.includes(stamp(badge)));
        keep(ANNOUNCED, earned.map(stamp).join());
        if (news.length === 0) return;
        playEffect(
          ...arpeggio("E6 G#6 B6", 0.08, { wave: "triangle", seconds: 0.4, volume: 0.08 }),
        );
        setFresh(
          news.sort((a, b) => String(a.earned_at).localeCompare(String(b.earned_at))).slice(-3),
        );
        setTimeout(() => setFresh([]), SHOWN_MS);
      },
      () => {},
    );
  }, [results]);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed top-0.5 left-1 z-50 grid gap-1.5 sm:top-14 sm:right-2 sm:left-auto"
    >
      {fresh.map(({ id, title, about }) => (
        <p
          key={id}
          className="flex animate-rise items-center gap-2 rounded-xl border border-gold bg-night px-3 py-1 text-sm leading-tight max-sm:not-last:sr-only sm:py-1.5"
        >
          <Award className="text-gold" aria-hidden />
          <span>
            <b className="block text-gold">Badge earned: {title}</b> {about}
          </span>
        </p>
      ))}
    </div>
  );
}
