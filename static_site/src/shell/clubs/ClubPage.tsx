/** A club's frame: its name, its code, and the way to each of its parts. */
import { QrCode } from "lucide-react";
import { useEffect } from "react";
import { Link, Redirect } from "wouter";
import { accountDialog, ownClubs, refreshVisit, useMember, visit } from "../../kit/account.ts";
import { api, hasCode } from "../../kit/api.ts";
import { chooseClub } from "../../kit/boards/scope.ts";
import { OFTEN, SELDOM } from "../../kit/contests/polling.ts";
import { needsLogin } from "../../kit/failures.ts";
import { plural } from "../../kit/format.ts";
import { useApi } from "../../kit/query.ts";
import { useStore } from "../../kit/store.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { CARD, Screen, Written } from "../parts.tsx";
import { Boards } from "./Boards.tsx";
import { CLUBS, type Club, CODE_LOGIN, inClub, pageOf } from "./club.ts";
import { ContestPage } from "./contests/ContestPage.tsx";
import { Race } from "./contests/Race.tsx";
import { Home } from "./Home.tsx";
import { Invite } from "./Invite.tsx";
import { Members } from "./Members.tsx";
import { Progress } from "./Progress.tsx";
import { CODE, Crest } from "./parts.tsx";
import { Settings } from "./Settings.tsx";

const PARTS = [
  { part: "", title: "Home", Body: Home },
  { part: "boards", title: "Boards", Body: Boards },
  { part: "members", title: "Members", Body: Members },
  { part: "progress", title: "Progress", Body: Progress, forLeaders: true },
  { part: "settings", title: "Settings", Body: Settings },
];

export function ClubPage({ id, part = "", item }: { id: string; part?: string; item?: string }) {
  const query = useApi("/api/clubs/{club_id}", {
    ...inClub({ id }),
    options: part === "invite" || part === "members" ? OFTEN : SELDOM,
  });
  const club = query.value;
  const isIn = Boolean(club);
  useEffect(() => (isIn ? chooseClub(id) : undefined), [isIn, id]);
  // The top bar and the hall follow a joining, a new name and a removal.
  const name = club?.me.name;
  const settled = isIn || Boolean(query.failure);
  useEffect(() => {
    const known = ownClubs.get().find((each) => each.id === id)?.my_name;
    if (settled && known !== name) refreshVisit().catch(() => {});
  }, [settled, id, name]);

  if (club?.me.leader && part === "invite") return <Invite club={club} />;
  const outside = hasCode(query.failure, "unknown_club", "banned") || needsLogin(query.failure);
  return (
    <Screen width="max-w-5xl">
      {outside ? (
        <Outside id={id} />
      ) : (
        <Loaded from={query}>{(club) => <Inside club={club} part={part} item={item} />}</Loaded>
      )}
    </Screen>
  );
}

function Inside({ club, part, item }: { club: Club; part: string; item?: string }) {
  const parts = PARTS.filter(({ forLeaders }) => club.me.leader || !forLeaders);
  const Body = parts.find((each) => each.part === part)?.Body;
  return (
    <>
      <Heading club={club} />
      <nav
        aria-label="Club"
        className="flex rounded-xl border border-edge bg-night/70 p-1 sm:gap-1"
      >
        {parts.map((each) => (
          <Link
            key={each.part}
            href={pageOf(club.id, each.part)}
            aria-current={each.part === part ? "page" : undefined}
            className="grid min-h-10 flex-auto place-content-center rounded-lg px-1 text-sm font-semibold text-dim transition max-[360px]:text-xs hover:text-ink aria-[current]:bg-edge aria-[current]:text-ink"
          >
            {each.title}
          </Link>
        ))}
      </nav>
      {part && !club.me.leader && <Race club={club} />}
      {part === "contests" && item ? (
        <ContestPage key={item} club={club} id={item} />
      ) : Body ? (
        <Body club={club} />
      ) : (
        <Redirect to={pageOf(club.id)} replace />
      )}
    </>
  );
}

function Heading({ club }: { club: Club }) {
  const alone = club.members.length === 1; // so inviting is the thing to do
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Crest name={club.name} className="h-12 sm:h-16" />
      <div className="min-w-0 flex-1 basis-40">
        <h1 className="font-display text-xl font-black sm:text-3xl">
          <Written>{club.name}</Written>
        </h1>
        <p className="text-sm text-dim">
          {plural(club.members.length, "member")} · You are{" "}
          <Written className="font-semibold text-gold">{club.me.name}</Written> ·{" "}
          <Link href={CLUBS} className="whitespace-nowrap underline hover:text-ink">
            All clubs
          </Link>
        </p>
      </div>
      {club.code && (
        <Link
          href={pageOf(club.id, "invite")}
          className={`button gap-3 max-sm:w-full ${alone ? "button-main" : "border-gold/60"}`}
        >
          <QrCode size={20} aria-hidden />
          Invite{" "}
          <span
            translate="no"
            className={`text-lg tracking-widest ${alone ? "" : "text-gold"} ${CODE}`}
          >
            {club.code_open ? club.code : "Closed"}
          </span>
        </Link>
      )}
    </div>
  );
}

/** A banned member is refused the club too, but may still leave it. */
function Outside({ id }: { id: string }) {
  const [member, known] = [useMember(), useStore(visit)?.player];
  const listed = useApi(known ? "/api/clubs" : null).value?.clubs.some((club) => club.id === id);
  const leaving = useAction();
  const leave = () => api.delete("/api/clubs/{club_id}/membership", inClub({ id }));
  return (
    <div className={`mx-auto grid max-w-md justify-items-center gap-3 text-center ${CARD}`}>
      <h1 className="font-display text-2xl font-black">Members only</h1>
      <p className="text-dim">
        {listed
          ? "A banned player cannot take part in a club."
          : "You are not in this club, or it has closed. To join one, ask its leader for the code."}
      </p>
      {!member && !listed && (
        <p className="text-dim">
          Were you in it? A login code used on another device logs this one out. Ask the leader for
          a new login code to get back in here.
        </p>
      )}
      <div className="flex flex-wrap justify-center gap-2">
        <Link href={CLUBS} className="button button-main">
          Go to clubs
        </Link>
        {!member && !listed && (
          <Link href={CODE_LOGIN} className="button">
            I have a login code
          </Link>
        )}
        {!member && (
          <button type="button" className="button" onClick={() => accountDialog.set("login")}>
            I have a password
          </button>
        )}
        {listed && (
          <button type="button" className="button" onClick={() => leaving.run(leave)}>
            Leave the club
          </button>
        )}
      </div>
      <Failure of={leaving} />
    </div>
  );
}
