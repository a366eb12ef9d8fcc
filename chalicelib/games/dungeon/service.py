"""Starting a run, and making its moves. The rules are imported by the requests that need them."""

import hashlib
import secrets
from collections.abc import Iterator
from decimal import Decimal

import msgspec

from chalicelib import clock
from chalicelib.accounts import nicknames
from chalicelib.accounts.players import Player
from chalicelib.duels.playing import open_for_play
from chalicelib.games.dungeon import bestiary, contests, duels, keeping, lean, models, store, tiers
from chalicelib.games.dungeon.achievements import ACHIEVEMENTS
from chalicelib.games.dungeon.models import GAME as GAME
from chalicelib.games.dungeon.models import Frame, RunView
from chalicelib.games.dungeon.rules import MOST_MOVES
from chalicelib.games.dungeon.rules.state import DungeonEvent, Run
from chalicelib.games.dungeon.rules.versions import VERSIONS
from chalicelib.games.dungeon.store import DUNGEONS, Saved
from chalicelib.problems import Problem, invalid
from chalicelib.runs import (
    daily,
    owed,
    results,
    retention,
    rules_versions,
    starting,
    tickets,
    watching,
)
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring
from chalicelib.web import pace

SCORING = Scoring(tiers.BOARDS, ACHIEVEMENTS)
DEBTS = owed.Debts(store.RUNS, SCORING)
RUNS_PER_PAGE = 30
EVERY_FRAME = MOST_MOVES + 1
LONGEST_NAME = 24
UNNAMED = "Wanderer"
MOST_COUNTED = 100


def new_key() -> str:
    return secrets.token_hex(16)


def start(player: Player, body: models.NewHero, key: str | None) -> RunView:
    from chalicelib.games.dungeon.rules import creation

    name = " ".join(body.name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise invalid("name", f"name must be 1 to {LONGEST_NAME} visible characters.")
    nicknames.refuse_slurs(name, field="name")  # replays are public
    nicknames.refuse_taken_away(name, player, field="name")
    if body.method == "roll" and body.stats:
        raise invalid("stats", 'stats can only be given with the method "points".')
    stats = (body.stats or creation.EVEN) if body.method == "points" else None
    version, dungeon = DUNGEONS.current()
    handicaps = tiers.handicaps_for(player, dungeon, body.tier, daily=body.daily)
    run, events = creation.new_run(name, stats, new_key(), new_key(), handicaps=handicaps)

    def add(begun: starting.Start) -> str:
        if begun.day or body.contest:  # the same rooms for everyone, but their own dice
            run.rooms_key = begun.secret
        if not begun.day:
            keeping.make_room(player.id, begun.id)
        _keep_new(player, begun, run, events, contest=body.contest)
        return begun.id

    if body.contest:
        return look(player, contests.spend_try(player, body, body.contest, key, add))
    with starting.begin(player, GAME, version, body, key, as_daily=body.daily) as begun:
        add(begun)
    return look(player, begun.id)


def start_duel(player: Player, duel_id: str, key: str | None, *, drop_none: bool) -> RunView:
    from chalicelib.games.dungeon.rules import creation

    duel, setup = open_for_play(duel_id, GAME, duels.Setup)
    unfinished = keeping.unfinished(player.id)
    for run_id in (id for id, tried in unfinished.items() if tried == duel.id):
        if (saved := store.find(run_id, frames=1)) and not keeping.has_expired(saved):
            return look(player, run_id)
    if drop_none and len(unfinished) >= keeping.MOST_UNFINISHED:
        detail = f"You have {len(unfinished)} runs under way. Playing this one drops an old one."
        raise Problem(409, "too_many_runs", detail)
    rules_versions.look_up(VERSIONS, setup.rules_version)
    run, events = creation.new_run(
        name=player.nickname or UNNAMED,
        stats=None,
        rooms_key=setup.rooms_key,
        dice_key=new_key(),
        handicaps=DUNGEONS.at(setup.content_version).tiers[: setup.tier],
        rules_version=setup.rules_version,
    )
    key = key and f"{duel.id} {key}"
    with starting.begin(player, GAME, setup.content_version, setup, key, as_daily=False) as begun:
        keeping.make_room(player.id, begun.id)
        _keep_new(player, begun, run, events, duel=duel.id)
    return look(player, begun.id)


def _keep_new(
    player: Player,
    begun: starting.Start,
    run: Run,
    events: list[DungeonEvent],
    *,
    contest: models.ContestRef | None = None,
    duel: str | None = None,
) -> None:
    from chalicelib.games.dungeon import views

    store.add(
        Saved(
            id=begun.id,
            player_id=player.id,
            rules_version=run.rules_version,
            format=store.SAVES.format,
            content_version=begun.content_version,
            started_at=clock.now_ms(),
            run=run,
            loose=[Frame(events, views.of_scene(run, DUNGEONS.at(begun.content_version)))],
            day=begun.day,
            contest=contest or msgspec.UNSET,
            duel=duel,
            idle_from=keeping.next_midnight(),
            idle_at_move=0,
            capped=begun.day is None,
        )
    )


def look(player: Player, run_id: str, *, whole_log: bool = False) -> RunView:
    frames = EVERY_FRAME if whole_log else store.RECENT_FRAMES
    return _settled_view(_own(player, store.find(run_id, frames)), frames)


def move(player: Player, run_id: str, body: models.DungeonMove, key: str | None) -> RunView:
    saved = _own(player, store.find_for_move(run_id, player.id))
    return _settled_view(_play(player, saved, body, key), store.RECENT_FRAMES)


def lean_move(
    player: Player, run_id: str, body: models.LeanMove, key: str | None
) -> models.RunChanges:
    saved = _own(player, store.find_for_move(run_id, player.id))
    # A repeat finds the run as its move left it, and so is told every field.
    before = msgspec.to_builtins(_view(saved, 1)) if saved.run.moves == body.version else {}
    after = msgspec.to_builtins(_settled_view(_play(player, saved, body, key), 1))
    del after["log"]
    return models.RunChanges(lean.changes(before, after, by_index=body.by_index))


def _play(player: Player, saved: Saved, body: models.DungeonMove, key: str | None) -> Saved:
    """Make the move and store it, unless this is a repeat, and return the run as it then is."""
    from chalicelib.games.dungeon import views
    from chalicelib.games.dungeon.rules import moves

    digest = key and _digest(key, body.version, body.move)
    if digest and digest == saved.last_key:
        bestiary.note_what_is_new(saved)
        return saved
    run, dungeon = saved.run, DUNGEONS.at(saved.content_version)
    if body.version != run.moves:
        detail = f"The run has moved on: it is at version {run.moves}, not {body.version}."
        raise Problem(409, "stale_version", detail, field="version")
    frame = Frame(moves.play(run, dungeon, body.move), views.of_scene(run, dungeon))
    saved.played_ms += pace.MOVES.played_ms(saved.rested_at)
    saved.rested_at = pace.MOVES.spend(saved.rested_at)
    saved.loose.append(frame)
    saved.last_key, saved.idle_from = digest, keeping.next_midnight()
    if run.status != "active":
        saved.owed, saved.review_at = [owed.as_document(_result(saved))], retention.next_review()
    if not store.record_move(saved):  # it is now stale, or done by its twin
        return _play(player, _own(player, store.find_for_move(saved.id, player.id)), body, key)
    bestiary.note_what_is_new(saved)
    return saved


def replay_of(run_id: str) -> models.DungeonReplay:
    result = results.find(run_id)
    if result and (result.game, result.status) == (GAME, "unranked") and not result.duel:
        raise Problem(404, "no_replay", "This run was lost, and only an escape has a replay.")
    about, saved = watching.admit(run_id, GAME), store.find(run_id, EVERY_FRAME)
    if saved is None or saved.review_at is None:
        raise watching.no_replay()
    return models.DungeonReplay(about, saved.frames)


def forget_unwanted_replays() -> int:
    return retention.review(store.RUNS, store.forget_frames)


def past_runs(player: Player | None, before: str | None) -> models.PastRuns:
    if player is None:
        return models.PastRuns([], next=None)
    newer = store.find(before, frames=1) if before else None
    if before and (newer is None or newer.player_id != player.id):
        raise tickets.unknown_run()
    found = store.latest(player.id, RUNS_PER_PAGE + 1, before=newer)
    page = found[:RUNS_PER_PAGE]
    listed = [_as_listed(saved) for saved in page if not keeping.has_expired(saved)]
    return models.PastRuns(listed, next=page[-1].id if len(found) > len(page) else None)


def summarise(player_id: str) -> str | None:
    count = store.count(player_id, up_to=MOST_COUNTED)
    in_words = {0: None, 1: "a dungeon run", MOST_COUNTED: f"{count} or more dungeon runs"}
    return in_words.get(count, f"{count} dungeon runs")


def export(player_id: str, skip: int) -> Iterator[object]:
    """Yield the player's runs without their keys, which would tell the rolls to come."""
    for saved in store.every_run(player_id, skip):
        yield {"summary": _in_brief(saved), "frames": saved.frames}


def _own(player: Player, saved: Saved | None) -> Saved:
    if saved is None or saved.player_id != player.id or keeping.has_expired(saved):
        raise tickets.unknown_run()
    # A start that failed may have stored its run, and would then be a free look at the rooms.
    if saved.day and daily.day_of(saved.id) is None:
        raise tickets.unknown_run()
    rules_versions.look_up(VERSIONS, saved.rules_version)
    return saved


def _settled_view(saved: Saved, frames: int) -> RunView:
    DEBTS.try_delivery(saved.id, saved.owed)
    return _view(saved, frames)


def _view(saved: Saved, frames: int) -> RunView:
    from chalicelib.games.dungeon import views

    dungeon = DUNGEONS.at(saved.content_version)
    told = saved.last_frames(frames)
    view = views.of_run(saved.id, saved.run, dungeon, frames=told, day=saved.day)
    view.contest = saved.contest
    view.duel = saved.duel or msgspec.UNSET
    return view


def _as_listed(saved: Saved) -> models.PastRun:
    listed = _in_brief(saved)
    if expires_at := keeping.expires_at(saved):
        listed.expires_at = clock.moment(expires_at)
    return listed


def _in_brief(saved: Saved) -> models.PastRun:
    run, hero = saved.run, saved.run.hero
    return models.PastRun(
        id=saved.id,
        name=hero.name,
        hero_class=hero.hero_class,
        level=hero.level,
        depth=run.depth,
        status=run.status,
        score=run.score,
        ending=run.ending,
        started_at=clock.moment(saved.started_at),
        has_class=run.phase != "creation",
        day=saved.day,
        tier=run.tier,
        contest=saved.contest,
        duel=saved.duel or msgspec.UNSET,
    )


def _result(saved: Saved) -> Result:
    run, hero = saved.run, saved.run.hero
    escaped = run.status == "escaped"
    relic = escaped and run.phase != "checkpoint"
    summary = models.DelveSummary(
        escaped=escaped,
        relic=relic,
        depth=run.depth,
        hero_class=hero.hero_class,
        xp=hero.xp,
        gold=hero.gold,
        tier=run.tier,
        relics_held=len(hero.relics),
        second_ability=any(perk.ability for perk in hero.perks),
        played_s=saved.played_ms // 1000,
    )
    return Result(
        run_id=saved.id,
        player_id=saved.player_id,
        game=GAME,
        variant=_variant(saved),
        score=Decimal(run.score),
        achieved_at=clock.now(),
        status="ranked" if escaped and not (saved.contest or saved.duel) else "unranked",
        rules_version=saved.rules_version,
        content_version=saved.content_version,
        log_digest="",
        summary=msgspec.to_builtins(summary),
    )


def _variant(saved: Saved) -> str:
    if saved.contest:
        return results.CONTEST_VARIANT
    if saved.duel:
        return results.DUEL_VARIANT + saved.duel
    return daily.VARIANT if saved.day else tiers.BOARDS[saved.run.tier].variants[0]


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
