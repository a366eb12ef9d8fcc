import { Globe, Link2, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../api.ts";
import { useListing } from "../arcade.ts";
import { invalidate } from "../cache.ts";
import { Failure, useAction } from "../ui/Action.tsx";
import { type ControlProps, paramsOf } from "./creation.ts";

const ROUTE = "/api/creations/{creation_id}";

/** Says who can find the author's creation, and lets them list or unlist it. */
export function Listing({ creation, noun }: ControlProps) {
  const action = useAction();
  const allowed = useListing();
  const { listed, hidden_because } = creation;
  const Icon = listed ? Globe : Link2;
  const inputs = { params: paramsOf(creation), body: { listed: !listed } };
  if (hidden_because) return <HiddenNote creation={creation} noun={noun} />;
  if (!allowed) {
    return (
      <p className="flex items-center gap-3 text-sm">
        <Link2 className="shrink-0 text-dim" aria-hidden />
        Only people with the link can open this {noun}.
      </p>
    );
  }
  return (
    <div className="grid gap-2">
      <div className="flex flex-wrap items-center gap-3">
        <Icon className={`shrink-0 ${listed ? "text-lime" : "text-dim"}`} aria-hidden />
        <p role="status" className="flex-[1_1_8rem] text-sm">
          {listed
            ? `Listed: anyone can find this ${noun}, with your nickname.`
            : `Unlisted: only people with the link can open this ${noun}.`}
        </p>
        <button
          type="button"
          className="button shrink-0"
          aria-busy={action.busy}
          onClick={() => action.run(() => api.patch(ROUTE, inputs))}
        >
          {listed ? "Unlist" : "List publicly"}
        </button>
      </div>
      <Failure of={action} className="text-sm" />
    </div>
  );
}

/** Only its author can see a hidden creation, and this tells them why. */
export function HiddenNote({ creation, noun }: ControlProps) {
  if (!creation.hidden_because) return null;
  return (
    <p className="rounded-lg border border-alarm/60 bg-night p-2 text-sm wrap-anywhere text-alarm">
      The arcade's operator has hidden this {noun} from everyone else: {creation.hidden_because}
    </p>
  );
}

interface DeletionProps extends ControlProps {
  /** What goes with it, such as "its link and its leaderboards". */
  takes: string;
  /** The game's own word for deleting one, such as "Withdraw". */
  verb?: string;
  onDeleted(): void;
}

/** A button that asks once more before it deletes. */
export function Deletion({ creation, noun, takes, verb = "Delete", onDeleted }: DeletionProps) {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  async function remove() {
    await api.delete(ROUTE, { params: paramsOf(creation), invalidates: false });
    // Once the page has moved on, since it would only be told that the creation has gone.
    setTimeout(invalidate);
  }
  if (!asking) {
    return (
      <button type="button" className="button text-alarm" onClick={() => setAsking(true)}>
        <Trash2 size={16} aria-hidden /> {verb} this {noun}
      </button>
    );
  }
  return (
    <div className="grid grid-cols-2 gap-2 rounded-lg border border-alarm/60 p-3">
      <p role="alert" className="col-span-2 text-sm">
        This deletes the {noun}, with {takes}. It cannot be undone.
      </p>
      <button type="button" className="button" onClick={() => setAsking(false)}>
        Keep it
      </button>
      <button
        type="button"
        className="button border-alarm px-1 text-alarm"
        aria-busy={action.busy}
        onClick={() => action.run(remove, onDeleted)}
      >
        {verb} for good
      </button>
      <Failure of={action} className="col-span-2 text-sm" />
    </div>
  );
}
