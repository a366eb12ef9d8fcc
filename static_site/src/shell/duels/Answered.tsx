import { Link } from "wouter";
import { answeredDuels } from "../../kit/account.ts";
import { useStore } from "../../kit/store.ts";

/** Tells a sender that friends have answered: in words in the hall, and as a count in a game. */
export function Answered({ brief }: { brief?: boolean }) {
  const count = useStore(answeredDuels);
  if (!count) return null;
  const news = `${count > 1 ? `${count} of your challenges have` : "Your challenge has"} been answered`;
  return brief ? (
    <Link href="/duels" aria-label={news} title={news} className="icon-button w-8">
      <b className="min-w-6 animate-pop rounded-full bg-gold px-1 text-center text-night">
        {count}
      </b>
    </Link>
  ) : (
    <Link href="/duels" className="button mt-3 animate-rise border-gold py-1 text-gold">
      {news}. See who won
    </Link>
  );
}
