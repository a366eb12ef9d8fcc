/** Where "Learn to type" leads: the lesson that the course would go on with. */
import { Redirect } from "wouter";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Backdrop } from "../ui/Backdrop.tsx";
import { LISTS, pageOf, useShelf } from "./api.ts";
import { lessonDue } from "./Stars.tsx";

export default function NextLesson() {
  const shelf = useShelf();
  return (
    <Backdrop>
      <div className="typer-panel m-auto w-full max-w-md">
        <Loaded from={shelf}>
          {({ course }) => {
            const due = course[lessonDue(course)];
            return <Redirect to={due ? pageOf(due.id) : LISTS} replace />;
          }}
        </Loaded>
      </div>
    </Backdrop>
  );
}
