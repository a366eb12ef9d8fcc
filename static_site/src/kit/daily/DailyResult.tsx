import { Loaded } from "../ui/Loaded.tsx";
import { Share } from "../ui/Share.tsx";
import { type Dailies, dailyOf, placeIn, resultToPaste, useDailies } from "./dailies.ts";

interface Of {
  game: string;
  title: string;
}

/** How the player did in a day's challenge, with a line to share. */
export function DailyResult({ day, ...of }: Of & { day: string }) {
  return (
    <Loaded from={useDailies(day)}>{(dailies) => <OwnResult {...of} dailies={dailies} />}</Loaded>
  );
}

export function OwnResult({ game, title, dailies }: Of & { dailies: Dailies }) {
  const daily = dailyOf(dailies, game);
  const { finished, held, held_because } = daily?.me ?? {};
  if (held) {
    return (
      <p role="status" className="max-w-md font-sans text-sm text-gold">
        Your try is held for review{held_because && `: ${held_because}`}. The arcade's operator
        decides whether it joins that day's board. You need do nothing.
      </p>
    );
  }
  const result = daily && placeIn(daily);
  if (!result) {
    const why = finished
      ? "Only a run that ends with points is ranked."
      : "Its run has not reached the arcade.";
    return <p className="font-sans text-dim">Your try has no ranked score. {why}</p>;
  }
  const { text, url } = resultToPaste(dailies, game, title);
  return (
    <div className="grid w-full max-w-md grid-cols-1 gap-1 text-center font-sans">
      <p>
        Daily challenge, {dailies.day}: <b className="inline-block text-gold">{result}</b>
      </p>
      <Share label="Result to share" text={`${text} ${url}`} />
    </div>
  );
}
