"""How enemies arrive, and what sets each kind apart."""

from chalicelib.games.cybertyper.rules.siege.state import Enemy, Event, Siege, ticks_for
from chalicelib.games.cybertyper.rules.siege.tuning import (
    BREEDS,
    DEPTH,
    ESCORT_LEAD,
    FALL_TICKS,
    FALL_TICKS_A_WAVE,
    FIRST_LAUNCH_TICKS,
    GENTLE_PACE,
    LAUNCH_LETTERS,
    LAUNCH_TICKS,
    LEAST_FALL_TICKS,
    MOST_ENEMIES,
    MOST_PHRASES,
    PACE_A_BOSS_PHRASE,
    WING_X,
    X_SCATTER,
    X_STRIDE,
    Kind,
)
from chalicelib.games.cybertyper.rules.siege.words import draw_phrase, draw_word
from chalicelib.games.cybertyper.rules.tuning import X_RANGE


def send_in(run: Siege, kind: Kind) -> list[Event]:
    """Bring on an enemy at the top of the sky, well to one side of the last."""
    run.last_x = (run.last_x + X_STRIDE + run.dice.below(X_SCATTER)) % (X_RANGE + 1)
    if kind == "boss":
        run.last_x = X_RANGE // 2
    if kind != "warden":
        return [Event("spawn", _add(run, kind, run.last_x, depth=0))]
    warden = _add(run, kind, _with_room(run.last_x), depth=0)
    escorts = _wings(run, warden, ESCORT_LEAD)
    for escort in escorts:
        escort.warden, escort.speed = warden.id, warden.speed
    return [Event("spawn", enemy) for enemy in (warden, *escorts)]


def split(run: Siege, splitter: Enemy) -> list[Event]:
    shards = _wings(run, splitter, splitter.depth * 3 // 4)
    return [Event("spawn", shard) for shard in shards]


def crack(run: Siege, enemy: Enemy) -> None:
    """Give an armoured enemy or a boss its next text."""
    enemy.armour -= 1
    enemy.text = _text(run, enemy.kind, last=enemy.text)


def launch(run: Siege, ship: Enemy) -> list[Event]:
    """Fire a gunship's or a boss's next letter. Flak stops every second one, or two in three."""
    ship.launch_in = LAUNCH_TICKS + ticks_for(run, LAUNCH_LETTERS)
    if len(run.enemies) >= MOST_ENEMIES:
        return []
    x = _with_room(ship.x) + WING_X - run.dice.below(2 * WING_X + 1)
    missile = _add(run, "missile", x, ship.depth)
    run.launches += 1
    if run.launches % (1 + run.upgrades.count("flak")) == 0:
        return [Event("spawn", missile)]
    run.enemies.pop()
    return [Event("zap", missile)]


def _add(run: Siege, kind: Kind, x: int, depth: int) -> Enemy:
    breed, text = BREEDS[kind], _text(run, kind, last="")
    words = breed.words
    if kind == "boss":
        words = min(MOST_PHRASES, words + run.pace // PACE_A_BOSS_PHRASE)
    spare_ticks = max(LEAST_FALL_TICKS, FALL_TICKS - FALL_TICKS_A_WAVE * run.wave)
    fall_ticks = (spare_ticks + 2 * ticks_for(run, len(text) * words)) * breed.fall_percent // 100
    run.last_id += 1
    enemy = Enemy(run.last_id, kind, text, x, depth, speed=DEPTH // fall_ticks + 1)
    if kind in ("tank", "boss"):
        enemy.armour = words - 1
    if kind in ("gunship", "boss"):
        enemy.launch_in = FIRST_LAUNCH_TICKS
    run.enemies.append(enemy)
    return enemy


def _text(run: Siege, kind: Kind, last: str) -> str:
    """Draw an enemy's text. Its letters come out of the wave's, and put off the next arrival."""
    if kind == "boss":
        return draw_phrase(run, last)
    text = draw_word(run, 0 if run.pace < GENTLE_PACE and kind != "gunship" else BREEDS[kind].band)
    if kind == "missile":
        return text[0]
    run.letters_left -= len(text)
    run.spawn_in += ticks_for(run, len(text))
    return text


def _wings(run: Siege, parent: Enemy, depth: int) -> list[Enemy]:
    return [_add(run, "shard", _with_room(parent.x) + side, depth) for side in (-WING_X, WING_X)]


def _with_room(x: int) -> int:
    return max(WING_X, min(X_RANGE - WING_X, x))
