/** What is at /console. Only an owner's or a moderator's browser fetches the console itself. */
import { LockKeyhole } from "lucide-react";
import { lazy } from "react";
import { Link } from "wouter";
import { accountDialog, refreshVisit, useMember } from "../../kit/account.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import { useQuery } from "../../kit/query.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";

const Console = lazy(() => import("./Console.tsx"));

export default function Gate({ games }: { games: Cabinet[] }) {
  const member = useMember();
  // Asked again after each write, which may have taken the role away.
  const asked = useQuery(["role"], refreshVisit);
  if (member?.role) return <Console games={games} />;
  return (
    <Loaded from={asked}>
      {() => (
        <div className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center">
          <LockKeyhole size={40} className="text-pink" aria-hidden />
          <h1 className="font-display text-3xl font-black">Staff only</h1>
          <p className="max-w-sm text-dim">
            The console is for this arcade's owners and moderators. Whoever runs it becomes an owner
            with <code className="whitespace-nowrap text-ink">arcade admin grant NICKNAME</code>.
          </p>
          {member ? (
            <Link href="/" className="button button-main">
              Back to the hall
            </Link>
          ) : (
            <button
              type="button"
              className="button button-main"
              onClick={() => accountDialog.set("login")}
            >
              Log in
            </button>
          )}
        </div>
      )}
    </Loaded>
  );
}
