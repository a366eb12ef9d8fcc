import { Award } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { visit } from "../kit/account.ts";
import { api, type Schemas } from "../kit/api.ts";
import { invalidations } from "../kit/cache.ts";
import { keep, recall } from "../kit/storage.ts";
import { arpeggio, playEffect } from "../kit/synth.ts";

type Achievement = Schemas["Badge"];

const ANNOUNCED = "announced";
const SHOWN_MS = 5000;

/** Gives the player's achievements that this browser had not heard of, oldest first. */
async function fetchNews(): Promise<Achievement[]> {
  const { achievements } = await api.get("/api/achievements").catch(() => ({ achievements: [] }));
  const known = String(recall(ANNOUNCED));
  const stamp = ({ id, earned_at }: Achievement) => `${id} ${earned_at}`;
  const earned = achievements.filter(({ earned_at }) => earned_at);
  if (earned.length) keep(ANNOUNCED, earned.map(stamp).join());
  return earned
    .filter((each) => !known.includes(stamp(each)))
    .sort((a, b) => String(a.earned_at).localeCompare(String(b.earned_at)));
}

/** Announces what a write has earned. What an account held when it logged in is no news. */
export function AchievementNotices() {
  const [fresh, setFresh] = useState<Achievement[]>([]);
  const [page] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: they would cover the next page
  useEffect(() => setFresh([]), [page]);

  useEffect(() => {
    if (fresh.length === 0) return;
    const timer = setTimeout(setFresh, SHOWN_MS, []);
    return () => clearTimeout(timer);
  }, [fresh]);
  useEffect(() => {
    let before = visit.get();
    return visit.subscribe(() => {
      const player = visit.get()?.player;
      if (before && player && !player.guest && player.id !== before.player?.id) void fetchNews();
      before = visit.get();
    });
  }, []);
  useEffect(
    () =>
      invalidations.subscribe(async () => {
        const news = await fetchNews();
        if (news.length === 0) return;
        const chime = { wave: "triangle", seconds: 0.4, volume: 0.08 } as const;
        playEffect(...arpeggio("E6 G#6 B6", 0.08, chime));
        setFresh(news.slice(-3));
      }),
    [],
  );
  return (
    <div aria-live="polite" className="achievements">
      {fresh.map(({ id, game, title, about }) => (
        <p key={`${game} ${id}`}>
          <Award aria-hidden />
          <span>
            <b>
              <span className="max-sm:sr-only">Achievement: </span>
              {title}
            </b>{" "}
            <span className="max-sm:sr-only sm:block sm:truncate">{about}</span>
          </span>
        </p>
      ))}
    </div>
  );
}
