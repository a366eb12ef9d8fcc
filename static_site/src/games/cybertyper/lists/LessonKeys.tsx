import "./lists.css";

/** The keys that a lesson brings in. */
export function LessonKeys({ keys }: { keys: string }) {
  return (
    <span translate="no" className="flex gap-1">
      {[...keys].map((key) => (
        <kbd key={key} className="list-key">
          {key}
        </kbd>
      ))}
    </span>
  );
}
