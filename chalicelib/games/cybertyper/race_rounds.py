"""How a race's round stands: who is awaited, when it closes, and the places."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from chalicelib import clock
from chalicelib.games.cybertyper import models, race_settings
from chalicelib.games.cybertyper.models import GAME
from chalicelib.games.cybertyper.race_models import HostView, RacerView, RaceView, Standings
from chalicelib.games.cybertyper.race_store import Finish, Race, Racer
from chalicelib.live import rooms
from chalicelib.runs import results, tickets
from chalicelib.runs.results import Result

# After the race's own length, how long the rest wait for a run that has not arrived.
STRAGGLERS_MS = 15_000
# How long those who have finished wait for a racer who is offline.
OFFLINE_MS = 12_000


def room_of(race_id: str) -> str:
    return f"race:{race_id}"


def finish_of(result: Result) -> Finish:
    # Overdrive's words come at its own pace, but nothing else bounds a Sprint's score.
    too_fast = result.summary["mode"] == "sprint" and result.summary.get("suspicion")
    counts = result.status in ("ranked", "unranked") and not too_fast
    at = (result.achieved_at - clock.EPOCH) // clock.MILLISECOND
    return Finish(at, float(result.score) if counts else None)


class Round(Struct, frozen=True):
    """A race, with the players who are online."""

    race: Race
    online: set[str]
    corrected: bool = False
    """Whether the stored race had other finishes than the results have."""

    @classmethod
    def of(cls, race: Race) -> "Round":
        """Return the round with its finishes taken from the results, which are the record."""
        racers = [racer for racer in race.racers + race.last_round if racer.run]
        sent = results.find_all([racer.run for racer in racers if racer.run])
        finishes = {result.run_id: finish_of(result) for result in sent}
        copies = [racer.finish for racer in racers]
        for racer in racers:
            racer.finish = finishes.get(racer.run or "")
        corrected = copies != [racer.finish for racer in racers]
        return cls(race, rooms.online(room_of(race.id)), corrected)

    @property
    def awaited(self) -> list[Racer]:
        return [
            racer for racer in self.race.racers if racer.run and not (racer.finish or racer.left)
        ]

    @property
    def closes_at(self) -> int:
        race = self.race
        if race.closed_at is not None:
            return race.closed_at
        latest = race.starts_at + race.seconds * 1000 + STRAGGLERS_MS
        finishes = [racer.finish.at for racer in race.racers if racer.finish]
        if not finishes or any(racer.player_id in self.online for racer in self.awaited):
            return latest
        last_sign = max(finishes + [racer.reported_at for racer in self.awaited])
        return min(latest, last_sign + OFFLINE_MS)

    @property
    def under_way(self) -> bool:
        still_open = self.race.closed_at is None and clock.now_ms() < self.closes_at
        return still_open and bool(self.awaited)

    def close_if_over(self) -> bool:
        """Note in the race when its round ended, and return whether that is news."""
        if not self.race.round or self.race.closed_at is not None or self.under_way:
            return False
        self.race.closed_at = min(clock.now_ms(), self.closes_at)
        return True

    def standings(self, player_id: str) -> Standings:
        race, host, racing = self.race, self.race.host, self.under_way
        return Standings(
            round=race.round,
            status="racing" if racing else "over" if race.round else "waiting",
            now=clock.now(),
            closes_at=clock.moment(self.closes_at),
            racers=self._listed(race.racers, player_id, self.closes_at, placed=not racing),
            host=HostView(host.name, race.hosted_by(player_id), host.player_id in self.online)
            if host
            else None,
        )

    def view(self, player_id: str) -> RaceView:
        race, standings = self.race, self.standings(player_id)
        awaited = self.awaited if standings.status == "racing" else []
        own_run = next((racer.run for racer in awaited if racer.player_id == player_id), None)
        return RaceView(
            **asdict(standings),
            id=race.id,
            level=race.level,
            mode=race.mode,
            seconds=race.seconds,
            word_list=race.word_list,
            list_title=race_settings.list_title(race),
            starts_at=clock.moment(race.starts_at),
            round_mode=race.round_mode,
            last_round_mode=race.last_round_mode,
            ticket=models.ticket_view(tickets.find(own_run, GAME)) if own_run else None,
            last_round=self._listed(race.last_round, player_id, race.last_closed_at, placed=True),
            club=race.club,
        )

    def _listed(
        self, racers: Sequence[Racer], player_id: str, closes_at: int, *, placed: bool
    ) -> list[RacerView]:
        def final_score(racer: Racer) -> float | None:
            return racer.finish.score if racer.finish and racer.finish.at <= closes_at else None

        scores = [score for score in map(final_score, racers) if score is not None]

        def shown(racer: Racer) -> RacerView:
            final = final_score(racer)
            beaten_by = sum(other > (final or 0) for other in scores)
            return RacerView(
                name=racer.name,
                house=racer.house,
                me=racer.player_id == player_id,
                online=racer.player_id in self.online,
                left=racer.left,
                racing=racer.run is not None,
                finished=final is not None,
                score=racer.score if final is None else final,
                hp=racer.hp,
                place=beaten_by + 1 if placed and final is not None else None,
                late=racer.finish is not None and racer.finish.at > closes_at,
                wpm=racer.wpm,
                disallowed=racer.finish is not None and racer.finish.score is None,
            )

        return [shown(racer) for racer in racers]
