import { Play } from "lucide-react";
import { Link } from "wouter";
import { figure } from "../../../kit/format.ts";
import { pageOf, type ShippedList } from "./api.ts";
import { LessonKeys } from "./LessonKeys.tsx";
import { lessonDue, STAR_WPM, Stars, starsFor } from "./Stars.tsx";
import "./lists.css";

/** The key lessons, with how far the player has come. None is locked. */
export function Course({ lessons }: { lessons: ShippedList[] }) {
  const stars = lessons.map((lesson) => starsFor(lesson.best_wpm));
  const earned = stars.reduce((sum, each) => sum + each, 0);
  const most = STAR_WPM.length * lessons.length;
  const due = lessonDue(lessons);
  const next = lessons[due];
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
        <div className="grid min-w-52 flex-1 gap-1.5">
          <p className="text-sm text-dim">
            <b className="text-gold">
              {earned} of {most} stars.
            </b>{" "}
            A Sprint earns them at {STAR_WPM.slice(0, -1).join(", ")} and {STAR_WPM.at(-1)} WPM.
          </p>
          <div className="typer-gauge h-2.5 text-gold" aria-hidden>
            <div style={{ width: `${(100 * earned) / most}%` }} />
          </div>
        </div>
        {next && (
          <Link href={pageOf(next.id)} className="button typer-go text-sm max-sm:w-full">
            <Play size={16} className="fill-current" aria-hidden />
            {earned ? "Go on with" : "Start with"} lesson {due + 1}
          </Link>
        )}
      </div>
      <ol className="grid grid-cols-2 gap-2 sm:grid-cols-4 lg:grid-cols-6">
        {lessons.map((lesson, index) => (
          <li key={lesson.id} className="grid grid-cols-1">
            <Link
              href={pageOf(lesson.id)}
              className="list-card"
              data-done={Boolean(stars[index])}
              aria-current={index === due ? "step" : undefined}
            >
              <span className="truncate font-semibold">
                <span className="mr-0.5 text-pink">{index + 1}</span> {lesson.title}
              </span>
              <LessonKeys keys={lesson.keys} />
              <span className="flex items-center justify-between text-xs text-dim">
                <Stars wpm={lesson.best_wpm} />
                {lesson.best_wpm && `${figure(lesson.best_wpm)} WPM`}
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </>
  );
}
