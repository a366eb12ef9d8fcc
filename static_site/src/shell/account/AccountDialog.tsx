import { type AccountView, accountDialog, refreshVisit, visit } from "../../kit/account.ts";
import { useApi, useQuery } from "../../kit/query.ts";
import { useStore } from "../../kit/store.ts";
import { AsideLink } from "../../kit/ui/AsideLink.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Entrance } from "./Entrance.tsx";
import { ForgotForm } from "./LogInForm.tsx";
import { PrivacyLink } from "./PrivacyLink.tsx";
import { Profile } from "./Profile.tsx";
import { YourData } from "./YourData.tsx";

const TITLES = {
  login: "Welcome back",
  signup: "Join the arcade",
  forgot: "Reset your password",
  profile: "Your account",
};

export default function AccountDialog(props: { view: AccountView }) {
  const loggedOut = useStore(visit)?.logged_out;
  const view = loggedOut && props.view === "profile" ? "login" : props.view;
  return (
    <Dialog title={TITLES[view]} onClose={() => accountDialog.set(null)}>
      {view === "profile" && (
        <>
          <Account />
          <p className="-mb-3 text-center">
            <PrivacyLink />
          </p>
        </>
      )}
      {view === "forgot" && <ForgotForm />}
      {(view === "login" || view === "signup") && <Entrance view={view} />}
    </Dialog>
  );
}

function Account() {
  const player = useStore(visit)?.player;
  const fresh = useQuery(["visit"], refreshVisit, { fixed: true });
  const club = useApi(player?.guest ? "/api/clubs" : null).value?.clubs[0];
  if (player && !player.guest) return <Profile player={player} />;
  return (
    <Loaded from={fresh}>
      {() => (
        <div className="grid gap-3">
          <p className="text-dim">
            You are playing as a guest, remembered in this browser until you have been away for 90
            days. Sign up to keep your progress and get on the leaderboards.
          </p>
          <button
            type="button"
            className="button button-main"
            onClick={() => accountDialog.set("signup")}
          >
            Sign up
          </button>
          {club && (
            <AsideLink
              href={`/clubs/${club.id}/settings`}
              className="button"
              onClick={() => accountDialog.set(null)}
            >
              No e-mail? Add a password in your club
            </AsideLink>
          )}
          {player && <YourData player={player} />}
        </div>
      )}
    </Loaded>
  );
}
