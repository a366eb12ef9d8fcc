"""A made-up history of play, stored as finishes store it, and counted without the arcade's help."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.stores import mysql
from tests.support import made_up

DAY = timedelta(days=1)
HOPPED = {"coins": 0, "gems": 0, "lives": 1, "suspicion": None}
# In each game's order: where the run should be said to stop, its seconds, variant and summary.
ENDINGS = {
    "cybertyper": [
        ("Classic, level 2", 90, "classic", {"mode": "classic", "level": 2, "ticks": 5400}),
        ("Sprint", 30, "sprint-30", {"mode": "sprint", "level": 1, "ticks": 1800}),
        ("Siege, waves 4 to 6", 240, "siege", {"mode": "siege", "wave": 6, "ticks": 14400}),
        ("Siege, waves 13 and on", 600, "siege", {"mode": "siege", "wave": 31, "ticks": 36000}),
    ],
    "platformer": [
        ("Lost on 1-2", 12, "1-2~2", HOPPED | {"won": False, "ticks": 720}),
        ("Cleared 1-2", 48, "1-2", HOPPED | {"won": True, "ticks": 2880}),
        ("Lost on 2-1", 6, "2-1", HOPPED | {"won": False, "ticks": 360}),
        ("A player's stage", 18, "stage:abc", HOPPED | {"won": True, "ticks": 1080}),
    ],
    "empires": [
        ("First reign, medium lands", 0, "reign", {"reign": 1, "level": "medium", "won": False}),
        ("Later reign, won", 900, "reign", {"reign": 2, "won": True, "played_s": 900}),
    ],
    "dungeon": [
        ("Lost at depth 1", 0, "escape", {"depth": 1, "escaped": False, "relic": False}),
        ("Left after depth 1", 0, "escape", {"depth": 1, "escaped": True, "relic": False}),
        ("Beat the last boss", 1500, "escape", {"depth": 4, "relic": True, "played_s": 1500}),
    ],
}


@dataclass(frozen=True)
class Run:
    player_id: str
    at: datetime
    game: str = "cybertyper"
    ending: int = 0

    @mysql.transactional
    def store(self):
        *_, variant, summary = ENDINGS[self.game][self.ending]
        made_up.record_result(
            self.player_id,
            game=self.game,
            variant=variant,
            points=5,
            at=self.at,
            status="unranked",
            summary=summary,
        )
        return self


class History:
    """Its runs are in no order of time, and are not stored until the test says so."""

    def __init__(self, player_count=40, days=35):
        dice, now = Random(7), clock.now()
        midnight = datetime.combine(now.date(), time(), now.tzinfo)
        self.today, self.runs, self.sign_ups = now.date(), [], []
        for number in range(player_count):
            id, first = players.create_guest().id, midnight - dice.randrange(days) * DAY
            if number % 3:
                made_up.add_account(id, f"Past{number}", at=first)
                self.sign_ups.append(first.date())
            for later in (0, *dice.sample([0, 1, 1, 2, 6, 7, 7, 8, 15], dice.randrange(6))):
                # Close to either midnight, and never two at one moment.
                hair = timedelta(microseconds=len(self.runs))
                at = first + later * DAY + dice.choice([hair, DAY - hair - timedelta(seconds=1)])
                game = dice.choice([*ENDINGS])
                if at.date() <= self.today:
                    self.runs.append(Run(id, at, game, dice.randrange(len(ENDINGS[game]))))
        dice.shuffle(self.runs)

    def dates(self, span=30):
        return [self.today - ago * DAY for ago in range(span - 1, -1, -1)]

    def days(self, span=30):
        played = {(run.player_id, run.at.date()) for run in self.runs}
        first = {id: min(day for who, day in played if who == id) for id, _ in played}

        def back(day, later):
            then = day + later * DAY
            returned = [id for id in first if first[id] == day and (id, then) in played]
            return len(returned) if then < self.today else None

        return [
            {
                "day": day.isoformat(),
                "players": sum(then == day for _, then in played),
                "new_players": [*first.values()].count(day),
                "back_after_1": back(day, 1),
                "back_after_7": back(day, 7),
                "new_accounts": self.sign_ups.count(day),
            }
            for day in self.dates(span)
        ]

    def game(self, id, span=30):
        runs = sorted((run for run in self.runs if run.game == id), key=lambda run: run.at)
        daily = [[run for run in runs if run.at.date() == day] for day in self.dates(span)]
        ages = [
            (run.ending, (self.today - run.at.date()).days)
            for run in {run.player_id: run for run in runs}.values()
        ]
        stopped = Counter((ending, age >= 7) for ending, age in ages if age < span)
        return {
            "id": id,
            "runs": [*map(len, daily)],
            "minutes": [sum(ENDINGS[id][run.ending][1] for run in day) / 60 for day in daily],
            "stops": [
                {"label": label, "gone": stopped[n, True], "recent": stopped[n, False]}
                for n, (label, *_) in enumerate(ENDINGS[id])
                if stopped[n, True] or stopped[n, False]
            ],
        }
