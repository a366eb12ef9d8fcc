"""One attack or spell."""

from collections.abc import Collection
from typing import NamedTuple

from chalicelib.games.dungeon.rules import boons, health, intents, sheet, traits
from chalicelib.games.dungeon.rules.content import DiceFormula
from chalicelib.games.dungeon.rules.state import HERO, Act, Happening, Monster, Turn

EXPOSED_TIMES = 2


class Swing(NamedTuple):
    die: int
    bonus: int
    against: int
    critical_from: int | None = 20
    sure: bool = False

    @property
    def kind(self) -> Happening:
        if self.critical_from and self.die >= self.critical_from:
            return "critical"
        reaches = self.die == 20 or (self.die > 1 and self.die + self.bonus >= self.against)
        return "hit" if reaches or self.sure else "miss"

    @property
    def dice_times(self) -> int:
        return 2 if self.kind == "critical" else 1

    @property
    def sum(self) -> str:
        roll = f"{self.die} {'−' if self.bonus < 0 else '+'} {abs(self.bonus)}"
        return "It is exposed" if self.sure else f"{roll} against AC {self.against}"

    def told(self, amount: int = 0) -> str:
        return f"{self.sum}: " + ("miss" if self.kind == "miss" else f"{self.kind} for {amount}")


def _critical_from(turn: Turn) -> int:
    return max(2, 20 - turn.hero.bonus("critical_range"))


def chance_to_hit(turn: Turn, monster: Monster) -> float:
    if monster.exposed:
        return 1
    critical = (21 - _critical_from(turn)) / 20
    return max(critical, sheet.chance(traits.hero_accuracy(turn), monster.species.ac))


def describe_exceptions(turn: Turn, targets: Collection[Monster], *, spell: bool) -> str:
    """Return sentences to append that name the targets who take more or less than the dice."""
    names: dict[str, list[str]] = {}
    for monster in targets:
        if extra := boons.extra_damage(turn, monster):
            names.setdefault(f"{extra:+}", []).append(monster.name)
    for monster in targets:
        halved = traits.halves(monster, spell=spell)
        if monster.exposed and halved:
            names.setdefault("Doubling and halving cancel out", []).append(monster.name)
        elif monster.exposed or halved:
            names.setdefault("Halved" if halved else "Doubled", []).append(monster.name)
    return "".join(f". {how} on {', '.join(whom)}" for how, whom in names.items())


def strike(turn: Turn, place: int, extra: DiceFormula | None = None, *, rolls: int = 1) -> None:
    monster, dice = turn.room.monsters[place], turn.run.dice
    swing = Swing(
        die=max(turn.d20() for _ in range(rolls)),
        bonus=traits.hero_accuracy(turn),
        against=monster.species.ac,
        critical_from=_critical_from(turn),
        sure=monster.exposed,
    )
    lead, details = f"You attack {monster.name}", {"who": place, "by": HERO, "die": swing.die}
    if swing.kind == "miss":
        turn.tell("miss", f"{lead}. {swing.told()}", None, **details)
        boons.set_off(turn, "miss", place)
        return
    if swing.kind == "critical":
        boons.set_off(turn, "critical", place)
    rolled = sheet.damage(turn.hero).roll(dice, swing.dice_times)
    amount = _land(turn, place, rolled + (extra.roll(dice) if extra else 0), spell=False)
    text = f"{lead}. {swing.told(amount)}"
    turn.tell(swing.kind, text, None, amount=amount, hp=monster.hp, **details)
    _aftermath(turn, place, amount, spell=False)


def scorch(turn: Turn, place: int, power: DiceFormula, spell: str) -> None:
    monster = turn.room.monsters[place]
    amount = _land(turn, place, power.roll(turn.run.dice), spell=True)
    text = f"{spell} strikes {monster.name} for {amount}."
    turn.tell("spell", text, who=place, by=HERO, amount=amount, hp=monster.hp)
    _aftermath(turn, place, amount, spell=True)


def harm(turn: Turn, place: int, amount: int, text: str, act: Act | None = None) -> None:
    """Do damage that nothing raises or lowers, as poison and relics do."""
    monster = turn.room.monsters[place]
    monster.hp = max(0, monster.hp - amount)
    turn.tell("harm", text, act, who=place, amount=amount, hp=monster.hp)
    _aftermath(turn, place, amount, spell=True)


def _land(turn: Turn, place: int, rolled: int, *, spell: bool) -> int:
    """Take the damage of the hero's blow or spell off a monster, and return it."""
    monster = turn.room.monsters[place]
    boons.set_off(turn, "hit", place)
    force = (rolled + boons.extra_damage(turn, monster)) * (EXPOSED_TIMES if monster.exposed else 1)
    amount = traits.resisted(monster, force, spell=spell)
    monster.hp, monster.exposed = max(0, monster.hp - amount), False
    return amount


def _aftermath(turn: Turn, place: int, amount: int, *, spell: bool) -> None:
    traits.after_being_hurt(turn, place, turn.room.monsters[place], spell=spell)
    if turn.run.status == "active":
        intents.after_damage(turn, place, amount)


def swing_at_hero(turn: Turn, monster: Monster) -> Swing:
    return Swing(turn.d20(), traits.accuracy(turn, monster), sheet.armour_class(turn.hero))


def maul(turn: Turn, place: int, monster: Monster) -> None:
    """Attack the hero, under rules without intents."""
    swing, lead = swing_at_hero(turn, monster), f"{monster.name} attacks"
    if swing.kind == "miss":
        turn.tell("miss", f"{lead}. {swing.told()}", who=HERO, by=place, die=swing.die)
        return
    amount = max(1, traits.damage(monster).roll(turn.run.dice, swing.dice_times))
    amount *= traits.damage_multiplier(monster)
    text = f"{lead}. {swing.told(amount)}"
    health.wound(turn, amount, monster.species.name, text, swing.kind, by=place, die=swing.die)
    if turn.run.status == "active":
        traits.after_hitting(turn, place, monster, amount)
