"""How fast the server checks an input log."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade_ops.bench import plays, worst_stages
from arcade_ops.bench.measuring import Figure, medians_ms
from chalicelib.accounts import players
from chalicelib.games.cybertyper import judging as typing_judge
from chalicelib.games.cybertyper import service as typer
from chalicelib.games.cybertyper.models import GAME, KeyLog, NewRun
from chalicelib.games.cybertyper.rules.tuning import MAX_TICKS
from chalicelib.games.cybertyper.words import Lap
from chalicelib.games.platformer import judging
from chalicelib.games.platformer.rules import replay, setup
from chalicelib.games.platformer.rules.tuning import JUMP, LONGEST_RUN, RIGHT
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.runs import tickets
from chalicelib.runs.finishing import TICKS_PER_SECOND
from chalicelib.runs.tickets import Ticket


def typed_run(player: players.Player, ticks: int) -> tuple[Ticket, KeyLog]:
    ticket = tickets.find(typer.start(player, NewRun("Bench", 3), None).id, GAME)
    lap = Lap.of(ticket)
    return ticket, plays.perfect_typing(ticket.seed, lambda n: (lap[n].word, lap[n].points), ticks)


def figures() -> Iterator[Figure]:
    speeds = {
        run.stage.id: sum(ticks for ticks, _ in run.inputs)
        / TICKS_PER_SECOND
        / _seconds(
            partial(judging.judge, run.stage, run, seed=run.seed, assist=False, rules=VERSIONS[1])
        )
        for run in plays.stored_hops()
    }
    yield Figure(
        "Pipe Hopper replay, slowest stage", min(speeds.values()), "× real time", at_least=500
    )
    stage = next(
        run.stage
        for run in plays.stored_hops()
        if run.stage.id == min(speeds, key=speeds.__getitem__)
    )

    def hop_about(ticks: int) -> None:
        world = setup.new_world(stage.rows, stage.seconds, 1, endless=True)
        replay.play(world, [(30, RIGHT | JUMP), (10, RIGHT)] * (ticks // 40))

    yield from _lengths(
        "Pipe Hopper", *(_seconds(partial(hop_about, LONGEST_RUN // n)) for n in (1, 4))
    )

    yield from _worst_stage()

    guest = players.create_guest()
    whole, quarter = (typed_run(guest, MAX_TICKS // n) for n in (1, 4))
    longest, shorter = (_seconds(partial(typing_judge.judge, *run)) for run in (whole, quarter))
    speed = whole[1].ticks / TICKS_PER_SECOND / longest
    yield Figure("CyberTyper replay", speed, "× real time", at_least=500)
    yield from _lengths("CyberTyper", longest, shorter)


def _worst_stage() -> Iterator[Figure]:
    recipe = worst_stages.search(worst_stages.replay_work)
    laps = LONGEST_RUN // worst_stages.LAP_TICKS
    seconds = _seconds(lambda: worst_stages.play_laps(worst_stages.world_of(recipe), recipe, laps))
    name, speed = "Pipe Hopper, the worst stage found", LONGEST_RUN / TICKS_PER_SECOND / seconds
    yield Figure(name, speed, "× real time", at_least=500)
    yield Figure(f"{name}, for the longest run allowed", seconds, "s", at_most=3)


def _lengths(game: str, longest: float, quarter: float) -> Iterator[Figure]:
    yield Figure(f"{game}, the longest run allowed", longest, "s", at_most=3)
    yield Figure(
        f"{game}, cost a tick at four times the length", longest / quarter / 4, "×", at_most=1.3
    )


def _seconds(work: Callable[[], object]) -> float:
    return medians_ms({"": lambda _: work()}, rounds=5, warm_up=1)[""] / 1000
