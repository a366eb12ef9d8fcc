import { Link } from "wouter";
import { clubPage } from "../../../kit/contests/links.ts";

/** It keeps the seat, and the club's page has the places over all heats. */
export function ToClub({ club }: { club: string }) {
  return (
    <Link href={clubPage(club)} className="button">
      Back to the club
    </Link>
  );
}
