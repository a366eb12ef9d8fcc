import { Share } from "../../../kit/ui/Share.tsx";
import { type Published, pageOf } from "./api.ts";

/** The two ways to pass a stage on. */
export function ShareStage({ published: { id, code } }: { published: Published }) {
  return (
    <div className="shared-small grid grid-cols-1 gap-2">
      <p className="flex flex-wrap items-center justify-between gap-x-3 border-2 border-dashed border-gold/70 bg-night px-3 py-2">
        <span className="text-sm text-dim">Stage code</span>
        <span translate="no" className="font-display text-base text-gold select-all">
          {code}
        </span>
      </p>
      <Share label="Link to this stage" text={location.origin + pageOf(id)} />
    </div>
  );
}
