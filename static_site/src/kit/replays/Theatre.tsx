/** The frame around every replay: who played, the score so far, and pause, speed and seeking. */
import { Pause, Play } from "lucide-react";
import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import { Link } from "wouter";
import type { Schemas } from "../api.ts";
import { dateAndTime, figure } from "../format.ts";
import { type Frame, startLoop } from "../loop.ts";
import { Held } from "../staff.ts";
import { Banner } from "../ui/Banner.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { Scrubber } from "./Scrubber.tsx";

const SPEEDS = { "½×": 0.5, "1×": 1, "2×": 2, "4×": 4 };

interface Props {
  about: Schemas["Watched"];
  /** Shown under the name, such as "Level 2 · Overdrive". */
  detail?: string;
  /** In ticks or events. */
  length: number;
  perSecond: number;
  /** Shows the run as it was at this position, and gives its score then. */
  show(position: number, frame: Frame): number;
  /** Those that the page can play, if it replays by running them. */
  rulesVersions?: number[];
  /** The same, for a game with one version. */
  rulesVersion?: number;
  action: { label: string; href: string };
  children: ReactNode;
}

export function Theatre({
  about,
  detail,
  length,
  perSecond,
  rulesVersion,
  rulesVersions = [rulesVersion || about.rules_version],
  action,
  children,
  ...props
}: Props) {
  const position = useRef(0);
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>("1×");
  const [paused, setPaused] = useState(false);
  const [{ at, score }, setShown] = useState({ at: 0, score: 0 });
  const held = use(Held);
  const ended = at === length;
  const playable = rulesVersions.includes(about.rules_version);

  const draw = useEffectEvent((frame: Frame) => {
    if (!playable) return;
    const seconds = paused ? 0 : frame.seconds * SPEEDS[speed];
    position.current = Math.min(length, position.current + seconds * perSecond);
    const now = Math.floor(position.current);
    const points = props.show(now, { seconds, between: now === length ? 1 : position.current % 1 });
    // While it plays, the controls are drawn only four times a second.
    const lag = position.current - at;
    const moved = paused || now === length ? lag !== 0 : lag * 4 >= perSecond;
    if (moved || points !== score) setShown({ at: position.current, score: points });
  });
  useEffect(
    () =>
      startLoop(
        () => {},
        (frame) => draw(frame),
      ),
    [],
  );

  function seek(to: number) {
    position.current = to;
    setShown({ at: to, score });
  }
  if (!playable) {
    return (
      <p role="alert" className="p-6 text-center">
        This run was played by rules that this page does not have. Reload the page.
      </p>
    );
  }
  return (
    <div data-fills-screen className="flex h-full flex-col bg-night font-sans text-ink">
      <div className="flex items-center gap-3 px-3 py-1.5 short:py-0.5">
        <Banner house={about.house} className="h-10 short:h-7" />
        <h1 className="mr-auto min-w-0 items-baseline gap-3 leading-tight short:flex">
          <b translate="no" className="block truncate text-lg">
            {about.name}
          </b>
          <span className="block truncate text-xs text-dim">
            {about.variant === "daily" && "Daily challenge · "}
            {detail ?? "Replay"} · {dateAndTime(about.achieved_at)}
          </span>
        </h1>
        <p className="shrink-0 items-baseline gap-2 text-right leading-tight short:flex">
          <output
            aria-label="Score"
            aria-live="off"
            className="block text-2xl font-semibold text-gold tabular-nums"
          >
            {figure(score)}
          </output>
          <span className="text-xs text-dim">
            {ended
              ? held || about.variant.includes(":")
                ? "Final score"
                : "Ranked score"
              : `of ${figure(about.score)}`}
          </span>
        </p>
      </div>
      <div className="relative min-h-0 flex-1 overflow-hidden">{children}</div>
      <div className="flex flex-wrap items-center justify-center gap-x-3 px-3 py-1.5 short:py-0.5">
        <button
          type="button"
          className="icon-button"
          aria-label={paused || ended ? "Play" : "Pause"}
          onClick={() => {
            if (ended) seek(0);
            setPaused(!paused && !ended);
          }}
        >
          {paused || ended ? <Play aria-hidden /> : <Pause aria-hidden />}
        </button>
        <Scrubber position={at} length={length} perSecond={perSecond} onSeek={seek} />
        <Tabs
          label="Speed"
          options={{ "½×": "½×", "1×": "1×", "2×": "2×", "4×": "4×" }}
          value={speed}
          onChange={setSpeed}
        />
        {!held && (
          <Link href={action.href} className="button button-main">
            {action.label}
          </Link>
        )}
      </div>
    </div>
  );
}
