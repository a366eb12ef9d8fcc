import { Play } from "lucide-react";
import { useCallback, useState } from "react";
import type { Cabinet } from "../../../kit/cabinet.ts";
import type { Creation } from "../../../kit/creations/creation.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { SMALL_BUTTON } from "../../parts.tsx";
import { Cover } from "./Cover.tsx";
import { useStaffViews } from "./views.ts";

interface Props {
  creation: Creation;
  game?: Cabinet;
  noun: string;
}

/** A creation itself, as its game shows it, or else as the text that it is kept as. */
export function Specimen({ creation, game, noun }: Props) {
  const content = useApi("/api/console/reports/{thing_id}/content", {
    params: { path: { thing_id: creation.id } },
    options: { fixed: true },
  });
  const views = useStaffViews(game);
  const [playing, setPlaying] = useState(false);
  const stop = useCallback(() => setPlaying(false), []);

  function show(document: string) {
    const { Contents, Trial } = views.value?.creations?.[creation.kind] ?? {};
    if (!Contents) return <p className="line-clamp-6 text-sm wrap-anywhere">{document}</p>;
    return (
      <>
        <Contents creation={creation} document={document} />
        {Trial && (
          <button
            type="button"
            className={`${SMALL_BUTTON} justify-self-start`}
            onClick={() => setPlaying(true)}
          >
            <Play size={16} aria-hidden /> Play
          </button>
        )}
        {Trial && playing && (
          <Cover
            title={`A try of this ${noun}`}
            note="A try for the staff. Nothing is scored or counted."
            onClose={stop}
          >
            <Trial creation={creation} document={document} onDone={stop} />
          </Cover>
        )}
      </>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-2 rounded-xl bg-night/60 p-2 empty:hidden">
      <Loaded from={views}>
        {() => <Loaded from={content}>{({ document }) => document && show(document)}</Loaded>}
      </Loaded>
    </div>
  );
}
