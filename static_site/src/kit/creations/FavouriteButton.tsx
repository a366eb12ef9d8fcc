import { Heart } from "lucide-react";
import { api } from "../api.ts";
import { Failure, useAction } from "../ui/Action.tsx";
import { type ControlProps, paramsOf } from "./creation.ts";

const ROUTE = "/api/creations/{creation_id}/favourite";

/** Any failure follows the button, on a line of its own in a row that wraps. */
export function FavouriteButton({ creation, className = "button" }: Omit<ControlProps, "noun">) {
  const action = useAction();
  const { favourite } = creation;
  const inputs = { params: paramsOf(creation) };
  return (
    <>
      <button
        type="button"
        className={className}
        aria-pressed={favourite}
        aria-busy={action.busy}
        data-meaning={favourite ? "unfavourite" : "favourite"}
        onClick={() => action.run(() => (favourite ? api.delete : api.post)(ROUTE, inputs))}
      >
        <Heart
          size={16}
          className={favourite ? "animate-pop fill-pink text-pink" : ""}
          aria-hidden
        />
        Favourite
      </button>
      <Failure of={action} className="order-last w-full text-sm" />
    </>
  );
}
