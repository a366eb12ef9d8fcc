import { useEffect, useState } from "react";
import type { Cabinet } from "../../../kit/cabinet.ts";
import type { Loading } from "../../../kit/query.ts";
import type { StaffViews } from "../../../kit/staff.ts";

const FAILED = "This game's part of the page did not load. Check your connection.";

/** Fetches what a game shows to the staff. One that declares nothing has no views. */
export function useStaffViews(game: Cabinet | undefined): Loading<StaffViews> {
  const [state, setState] = useState<{ value?: StaffViews; error?: string }>({});
  useEffect(() => {
    (game?.forStaff?.() ?? Promise.resolve({ default: {} })).then(
      (views) => setState({ value: views.default }),
      () => setState({ error: FAILED }),
    );
  }, [game]);
  // A browser remembers an import that has failed.
  return { ...state, reload: () => location.reload() };
}
