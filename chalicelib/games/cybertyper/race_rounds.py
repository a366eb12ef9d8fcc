"""How a race's round stands: who is awaited, when it closes, and the places."""

from collections.abc import Sequence

from msgspec import Struct

from chalicelib import clock
from chalicelib.games.cybertyper import models
from chalicelib.games.cybertyper.models import GAME, RACE_SECONDS
from chalicelib.games.cybertyper.race_models import RacerView, RaceView
from chalicelib.games.cybertyper.race_store import Race, Racer
from chalicelib.live import rooms
from chalicelib.runs import results, tickets
from chalicelib.runs.results import Result

# After the race's own length, how long the rest wait for a run that has not arrived.
STRAGGLERS_MS = 15_000
# How long those who have finished wait for a racer who is offline.
OFFLINE_MS = 12_000


def room_of(race_id: str) -> str:
    return f"race:{race_id}"


class Round(Struct, frozen=True):
    """A race, with the runs that have arrived and the players who are online."""

    race: Race
    sent: dict[str, Result]
    online: set[str]

    @classmethod
    def of(cls, race: Race) -> "Round":
        runs = [racer.run for racer in race.racers + race.last_round if racer.run]
        sent = {result.run_id: result for result in results.find_all(runs)}
        return cls(race, sent, rooms.online(room_of(race.id)))

    @property
    def awaited(self) -> list[Racer]:
        return [r for r in self.race.racers if r.run and r.run not in self.sent and not r.left]

    @property
    def closes_at(self) -> int:
        race = self.race
        if race.closed_at is not None:
            return race.closed_at
        latest = race.starts_at + RACE_SECONDS * 1000 + STRAGGLERS_MS
        finishes = [_ms(self.sent[r.run]) for r in race.racers if r.run in self.sent]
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

    def view(self, player_id: str) -> RaceView:
        race, racing = self.race, self.under_way
        own_run = next((r.run for r in self.awaited if r.player_id == player_id), None)
        return RaceView(
            id=race.id,
            level=race.level,
            round=race.round,
            status="racing" if racing else "over" if race.round else "waiting",
            now=clock.now(),
            starts_at=clock.moment(race.starts_at),
            closes_at=clock.moment(self.closes_at),
            seconds=RACE_SECONDS,
            racers=self._listed(race.racers, player_id, self.closes_at, placed=not racing),
            ticket=models.ticket_view(tickets.find(own_run, GAME)) if racing and own_run else None,
            last_round=self._listed(race.last_round, player_id, race.last_closed_at, placed=True),
        )

    def _listed(
        self, racers: Sequence[Racer], player_id: str, closes_at: int, *, placed: bool
    ) -> list[RacerView]:
        arrived = [self.sent[racer.run] for racer in racers if racer.run in self.sent]
        late = {result.run_id for result in arrived if _ms(result) > closes_at}
        scores = {
            result.run_id: float(result.score)
            for result in arrived
            if result.run_id not in late and result.status in ("ranked", "unranked")
        }

        def shown(racer: Racer) -> RacerView:
            final = scores.get(racer.run or "")
            beaten_by = sum(other > (final or 0) for other in scores.values())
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
                late=racer.run in late,
            )

        return [shown(racer) for racer in racers]


def _ms(result: Result) -> int:
    return (result.achieved_at - clock.EPOCH) // clock.MILLISECOND
