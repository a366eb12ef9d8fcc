/** The story of a reign, as a chart or in words. */
import { useState } from "react";
import { figure } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { type Chapter, chaptersOf, lengthOfTime, type Point, timelineOf } from "../story.ts";
import { StoryChart } from "./StoryChart.tsx";

export default function Story() {
  const [inWords, setInWords] = useState(false);
  return (
    <Loaded from={useApi("/api/empires/story")}>
      {({ milestones, first_land }) => {
        if (!milestones.length) return <p>The scribes have no record of this reign.</p>;
        const timeline = timelineOf(milestones);
        const chapters = chaptersOf(timeline.points, first_land);
        return (
          <div className="grid h-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
            <div className="flex items-center justify-between">
              <h3 className="font-display text-lg leading-none">The story of your reign</h3>
              <button
                type="button"
                className="min-h-8 px-1 text-sm underline short:min-h-6"
                onClick={() => setInWords(!inWords)}
              >
                {inWords ? "As a chart" : "In words"}
              </button>
            </div>
            {inWords ? (
              <Telling chapters={chapters} />
            ) : (
              <StoryChart timeline={timeline} chapters={chapters} />
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function Telling({ chapters }: { chapters: Chapter[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol aria-label="Lands" tabIndex={0} className="overflow-y-auto text-sm leading-snug">
      {chapters.map(({ land, points, from, to }) => {
        const of = (kind: Point["kind"]) => points.filter((point) => point.kind === kind);
        const titles = (kind: Point["kind"]) =>
          [...new Set(of(kind).map(({ title }) => title))].join("; ") || "nothing";
        return (
          <li key={land} className="border-t border-edge py-1">
            <b className="block text-base">{land}</b>
            <p>
              {lengthOfTime(to.after - from.after)} and {figure(to.renown - from.renown)} renown.
              Successes: {of("success").length}. Failures: {of("failure").length}.
            </p>
            <p>Built: {titles("built")}.</p>
            <p>Decided: {titles("decided")}.</p>
          </li>
        );
      })}
    </ol>
  );
}
