/** Tells a member who is in the hall that their club is called to a race. */
import { RaceCall, useCalledClubs } from "../../kit/contests/RaceCall.tsx";

export default function RaceCalls() {
  return (
    // It floats, so that no cabinet moves under a press.
    <div
      role="alert"
      className="pointer-events-none fixed inset-x-3 top-14 z-10 mx-auto grid max-w-lg grid-cols-1 gap-2"
    >
      {useCalledClubs().map((club) => (
        <RaceCall key={club.id} club={club} />
      ))}
    </div>
  );
}
