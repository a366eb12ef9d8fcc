/** Everything under /clubs and /join. */
import { useEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import type { Cabinet } from "../../kit/cabinet.ts";
import { Games } from "../games.ts";
import { ClubPage } from "./ClubPage.tsx";
import { CodeLogin } from "./CodeLogin.tsx";
import { CODE_LOGIN } from "./club.ts";
import { Joining } from "./Joining.tsx";
import { MyClubs } from "./MyClubs.tsx";

type Address = { id: string; part?: string; item?: string };

export default function Clubs({ games }: { games: Cabinet[] }) {
  const [location] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page opens at its top
  useEffect(() => void document.querySelector("main")?.scrollTo(0, 0), [location]);
  return (
    <Games value={games}>
      <Switch>
        <Route path="/join/:code?">{({ code }) => <Joining key={code} code={code} />}</Route>
        <Route path={CODE_LOGIN} component={CodeLogin} />
        <Route<Address> path="/clubs/:id/:part?/:item?">
          {(address) => <ClubPage key={address.id} {...address} />}
        </Route>
        <Route component={MyClubs} />
      </Switch>
    </Games>
  );
}
