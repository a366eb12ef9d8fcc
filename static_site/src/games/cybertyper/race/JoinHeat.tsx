/** Where a club's call to a race leads. It takes a seat, and goes on to that heat's own page. */
import { useId } from "react";
import { Redirect } from "wouter";
import { useQuery } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Backdrop } from "../ui/Backdrop.tsx";
import { takeSeatInHeat } from "./api.ts";
import { ToClub } from "./ToClub.tsx";

export default function JoinHeat({ club }: { club: string }) {
  // A seat that was cached on an earlier visit may be in an earlier race.
  const seat = useQuery(["heat", club, useId()], () => takeSeatInHeat(club));
  return (
    <Backdrop>
      <div className="typer-panel typer-room max-w-md text-center">
        <h1 className="font-display text-2xl font-bold">Your club's race</h1>
        <Loaded from={seat}>
          {({ id }) => <Redirect replace to={`/cybertyper/race/${id}`} />}
        </Loaded>
        <ToClub club={club} />
      </div>
    </Backdrop>
  );
}
