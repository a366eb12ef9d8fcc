"""Playing CyberTyper without a browser."""

from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules.falling import advance
from chalicelib.games.cybertyper.rules.keys import press
from chalicelib.games.cybertyper.rules.state import Run
from chalicelib.games.cybertyper.rules.tuning import LEVELS, STEPS_PER_PX
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from tests.support.checks import ok

API = "/module_c/api"


class Game:
    """A run that keeps its own input log. Without `words`, all differ and are worth 10."""

    def __init__(self, level=1, words=None, *, overdrive=False, seed=1, rules=VERSIONS[1]):
        self.run = Run(LEVELS[level], overdrive, Dice(seed), rules)
        self.words = [(word, 10) if isinstance(word, str) else word for word in words or []]
        self.events, self.keys, self.gaps = [], [], []
        self._last_key = 0

    def word_at(self, index):
        return self.words[index % len(self.words)] if self.words else (f"w{index}x", 10)

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.events += advance(self.run, self.word_at)
        return self

    def type(self, keys):
        for key in keys:
            self.keys.append(key)
            self.gaps.append(self.run.tick - self._last_key)
            self._last_key = self.run.tick
            self.events += press(self.run, key)
        return self

    def shoot(self, count=1):
        for _ in range(count):
            while not self.run.falling:
                assert not self.run.over
                self.wait()
            self.type(self.run.falling[0].text + "\n")
        return self

    def miss(self, count=1):
        goal = self.count("land") + count
        while self.count("land") < goal:
            assert not self.run.over
            self.wait()
        return self

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)

    def depth_px(self, word):
        return (self.run.fallen - word.dropped_at) / STEPS_PER_PX

    @property
    def on_screen(self):
        return [word.text for word in self.run.falling + self.run.shot]

    @property
    def score(self):
        return self.run.score_halves / 2

    @property
    def log(self):
        return {"ticks": self.run.tick, "keys": "".join(self.keys), "gaps": self.gaps}


def words(api, **query):
    return ok(api.get(f"{API}/words", params=query))["words"]


def start(api, name="Ada", level=1, mode="classic"):
    body = {"player_name": name, "level": level, "mode": mode}
    return play(api, ok(api.post(f"{API}/runs", json=body), 201))


def play(api, ticket):
    level, mode = ticket["level"], ticket["mode"]
    drawn = words(api, level=level, run=ticket["id"], count=200)
    game = Game(
        level,
        [(entry["word"], entry["points"]) for entry in drawn],
        overdrive=mode == "overdrive",
        seed=ticket["seed"],
    )
    game.ticket = ticket
    return game


def send(api, game, clock=None, **extra):
    if clock:
        clock.advance(seconds=game.run.tick / 60)
    return api.post(f"{API}/ranking", json={"run": game.ticket["id"], "inputs": game.log, **extra})


def ranking(api, **query):
    return ok(api.get(f"{API}/ranking", params=query))["ranking"]


def load_words(folder, text):
    file = folder / "words.csv"
    file.write_text(text, encoding="utf-8")
    kinds.load(seeding.check([file]), from_seed_folder=False)
