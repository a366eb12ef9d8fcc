"""One attack or spell, by either side."""

from typing import NamedTuple

from chalicelib.games.dungeon.rules import health, sheet, traits
from chalicelib.games.dungeon.rules.content import DiceFormula
from chalicelib.games.dungeon.rules.state import HERO, Happening, Monster, Turn


class Swing(NamedTuple):
    die: int
    bonus: int
    against: int

    @property
    def kind(self) -> Happening:
        if self.die == 20:
            return "critical"
        return "hit" if self.die > 1 and self.die + self.bonus >= self.against else "miss"

    @property
    def dice_times(self) -> int:
        return 2 if self.kind == "critical" else 1

    def told(self, amount: int = 0) -> str:
        roll = f"{self.die} {'−' if self.bonus < 0 else '+'} {abs(self.bonus)}"
        result = "miss" if self.kind == "miss" else f"{self.kind} for {amount}"
        return f"{roll} against AC {self.against}: {result}"


def strike(turn: Turn, place: int, extra: DiceFormula | None = None, *, rolls: int = 1) -> None:
    monster, dice = turn.room.monsters[place], turn.run.dice
    die = max(turn.d20() for _ in range(rolls))
    swing, lead = (
        Swing(die, traits.hero_accuracy(turn), monster.species.ac),
        f"You attack {monster.name}",
    )
    if swing.kind == "miss":
        turn.tell("miss", f"{lead}. {swing.told()}", who=place, by=HERO, die=die)
        return
    rolled = sheet.damage(turn.hero).roll(dice, swing.dice_times) + (
        extra.roll(dice) if extra else 0
    )
    amount = traits.resisted(monster, rolled, spell=False)
    monster.hp = max(0, monster.hp - amount)
    text = f"{lead}. {swing.told(amount)}"
    turn.tell(swing.kind, text, who=place, by=HERO, amount=amount, hp=monster.hp, die=die)
    traits.after_being_hurt(turn, place, monster, spell=False)


def scorch(turn: Turn, place: int, power: DiceFormula, spell: str) -> None:
    monster = turn.room.monsters[place]
    amount = traits.resisted(monster, power.roll(turn.run.dice), spell=True)
    monster.hp = max(0, monster.hp - amount)
    text = f"{spell} strikes {monster.name} for {amount}."
    turn.tell("spell", text, who=place, by=HERO, amount=amount, hp=monster.hp)
    traits.after_being_hurt(turn, place, monster, spell=True)


def maul(turn: Turn, place: int, monster: Monster) -> None:
    swing = Swing(turn.d20(), traits.accuracy(turn, monster), sheet.armour_class(turn.hero))
    lead = f"{monster.name} attacks"
    if swing.kind == "miss":
        turn.tell("miss", f"{lead}. {swing.told()}", who=HERO, by=place, die=swing.die)
        return
    amount = max(1, traits.damage(monster).roll(turn.run.dice, swing.dice_times))
    amount *= traits.damage_multiplier(monster)
    text = f"{lead}. {swing.told(amount)}"
    health.wound(turn, amount, monster.species.name, text, swing.kind, by=place, die=swing.die)
    if turn.run.status == "active":
        traits.after_hitting(turn, place, monster, amount)
