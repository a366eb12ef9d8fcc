import { Download } from "lucide-react";
import type { useAction } from "../../kit/ui/Action.tsx";
import { SMALL_BUTTON } from "../parts.tsx";
import type { Club } from "./club.ts";
import { downloadResults } from "./download.ts";

interface Props {
  club: Club;
  /** The caller shows its failure, where there is room. */
  action: ReturnType<typeof useAction>;
}

export function DownloadButton({ club, action }: Props) {
  return (
    <button
      type="button"
      className={`button-main ${SMALL_BUTTON}`}
      aria-busy={action.busy}
      onClick={() => action.run(() => downloadResults(club))}
    >
      <Download size={16} aria-hidden />
      Download CSV
    </button>
  );
}
