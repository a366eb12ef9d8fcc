"""Bots that choose from a run's view alone: `scene`, `hero` and `choices`, as a page gets them."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

TASTES_FILE = Path(__file__).with_name("dungeon_tastes.json")
TASTES = json.loads(TASTES_FILE.read_text())
"""For each class, how much each perk and relic raised its chance of winning, in points."""
DICE = re.compile(r"([+-]?\d+)(?:d(\d+))?")
BLOW = re.compile(r"(?:(\d+)%|Sure) to hit, for (half of |double )?([-+\dd]+)")
FORMULA = re.compile(r"\d+d\d+(?:[+-]\d+)?|\d+")
WORTH = {
    "HP": 1, "maximum HP": 3, "gold": 0.15, "XP": 0.25, "focus": 2, "accuracy": 9, "item": 7,
    "relic": 25, "Strength": 6, "Intelligence": 5, "Dexterity": 6, "Constitution": 6,
}  # fmt: skip


def naive(view):
    """Always attack, and take the first door, perk and whatever else comes first."""
    return view.choices[0].move


@cache
def average(formula):
    terms = DICE.findall(formula)
    return sum(int(count) * ((int(sides) + 1) / 2 if sides else 1) for count, sides in terms)


@cache
def blow(detail):
    """The chance and the mean damage that a choice states."""
    if not (found := BLOW.search(detail)):
        return 1, 0
    percent, share, formula = found.groups()
    times = {"half of ": 0.5, "double ": 2}.get(share, 1)
    return int(percent or 100) / 100, max(1, average(formula) * times)


@cache
def figure(detail):
    """The mean of the first figure that a choice states, after its cost."""
    found = FORMULA.search(re.sub(r"^\d+ (focus|gold)\. ", "", detail))
    return average(found[0]) if found else 0


def reaches(mean, needed):
    return min(1, max(0, 0.5 + (mean - needed + 0.5) / (0.7 * mean + 1)))


def threat(monster):
    """The damage to expect from it in a round."""
    blows = 2 if "Attacks twice" in monster.traits else 1.3
    return max(0.5, average(monster.damage.split("(")[-1]) * monster.chance_to_be_hit * blows)


def imminent(monster, hp):
    """What its intent would cost, in HP. A blow counts for more as it comes nearer to killing."""
    intent = monster.intent
    if intent is None:
        return 0
    mean = (intent.low + intent.high) / 2
    if intent.blows:
        chance = 1 if intent.kind == "smash" else monster.chance_to_be_hit
        return intent.blows * mean * chance * (1 + 3 * (intent.high >= hp))
    return {"heal": mean / 2, "steal": mean / 8, "summon": 5, "run": 6}.get(intent.kind, 0)


class Planner(NamedTuple):
    """Reads intents and hints. Each flag that is off leaves one kind of choice to chance."""

    doors: bool = True
    perks: bool = True
    relics: bool = True
    defends: bool = True
    flees: bool = True

    def choose(self, view, chance: Random):
        choices = {choice.move: choice for choice in view.choices}
        first = view.choices[0].move
        if first.startswith(("perk", "relic")):
            return self._boon(view, chance, first.partition(":")[0])
        if view.scene.phase == "combat":
            return self._fight(view, choices)
        if view.scene.phase == "encounter":
            return self._size_up(view, choices)
        wishes = self._feature(view) if view.scene.phase == "feature" else self._go_on(view, chance)
        return next(move for move in wishes if move in choices)

    def _boon(self, view, chance, kind):
        offered = [choice for choice in view.choices if choice.move.startswith(kind)]
        if not (self.perks if kind == "perk" else self.relics):
            return chance.choice([each for each in offered if each.move != "relic:none"]).move
        tastes = TASTES[view.scene.hero_class]
        return max(offered, key=lambda choice: tastes.get(choice.label, 0)).move

    def _size_up(self, view, choices):
        scene, rounds, toll = view.scene, 0, 0
        if not self.flees or scene.kind == "guardian" or scene.hp <= scene.depth + 3:
            return "fight"
        damage = max(1, average(view.hero.sheet.damage)) * (1.5 if view.hero.focus else 1.1)
        for monster in sorted(scene.monsters, key=lambda each: each.hp / threat(each)):
            rounds += monster.hp / damage / monster.chance_to_hit
            toll += rounds * threat(monster)
        if toll * 0.6 < scene.hp:
            return "fight"
        return next(_using(view, "Heals", "Flee with"), "flee")

    def _fight(self, view, choices):
        if self.defends and "finish" in choices:
            return "finish"
        scene, fight = view.scene, Fight(view.scene, choices)
        values = {move: fight.value(choice) for move, choice in choices.items()}
        if not self.defends:
            values.pop("defend", None)
        best = max(values, key=values.get)
        worst = sum(
            each.intent.blows * each.intent.high / (4 if best == "defend" else 1)
            for each in fight.foes.values()
            if each.intent
        )
        if scene.hp + scene.shield <= worst * 0.9 and "Kills" not in choices[best].note:
            smashing = any(each.intent.kind == "smash" for each in fight.foes.values())
            if not (smashing and self.defends):
                best = next(_using(view, "Heals"), best)
        return best

    def _feature(self, view):
        scene = view.scene
        if scene.kind == "event":
            answers = [choice for choice in view.choices if choice.move.startswith("answer")]
            yield max(answers, key=lambda choice: _answer_worth(choice.detail, scene)).move
        yield "rest" if scene.hp < 0.75 * scene.max_hp else "offer"
        yield "meditate"
        safe = scene.hp > 6 * (scene.depth + 1) or "safe" in view.choices[0].detail
        yield "open" if safe else "pass"
        yield "disarm" if figure(view.choices[0].detail) >= 50 and safe else "edge"

    def _go_on(self, view, chance):
        scene = view.scene
        yield from _using(view, "maximum HP", "accuracy for good")
        wares = [each for each in view.choices if each.move.startswith(("swap", "equip", "buy"))]
        yield from (each.move for each in wares if _is_better(each.detail, scene.hero_class))
        wanted = ("Heals", "maximum HP", "for good", "every monster", "strongest", "for a fight")
        yield from (each.move for word in wanted for each in wares if word in each.detail)
        yield from (each.move for each in view.choices if each.move.startswith("take"))
        if scene.doors:
            for choice in view.choices:
                guardian = scene.doors[0].kind == "guardian"
                low = scene.hp < scene.max_hp * (0.7 if guardian else 0.4)
                if low and choice.move.startswith("use") and "Heals" in choice.detail:
                    yield choice.move
            worths = [_door_worth(door, scene) for door in scene.doors]
            door = worths.index(max(worths)) if self.doors else chance.randrange(len(worths))
            yield f"door:{door}"
        yield from ("onward", "deeper")


class Fight:
    """Values each move of one turn, in the HP that it should save."""

    def __init__(self, scene, choices):
        self.scene = scene
        self.foes = {place: each for place, each in enumerate(scene.monsters) if each.hp}
        self.attacks = {place: blow(choices[f"attack:{place}"].detail) for place in self.foes}
        self.pace = max(1, min(chance * mean for chance, mean in self.attacks.values()))
        self.costs = {at: imminent(foe, scene.hp + scene.shield) for at, foe in self.foes.items()}
        self.stakes, left = {}, 0
        """The damage in a round of each monster, and of those that are to die after it."""
        for place in sorted(self.foes, key=lambda at: threat(self.foes[at]) / self.foes[at].hp):
            left += threat(self.foes[place])
            self.stakes[place] = left
        self.guarded = scene.kind == "guardian"
        self.focus = scene.depth * (0.8 if self.guarded else 1.5)

    def harm(self, place, chance, mean, interrupts=False):
        monster = self.foes[place]
        breaks_at = monster.intent.breaks_at if monster.intent else 0
        stops = chance * reaches(mean, min(monster.hp, breaks_at or monster.hp))
        progress = chance * min(mean, monster.hp) / self.pace * self.stakes[place]
        return progress + self.costs[place] * (1 if interrupts and breaks_at else stops)

    def value(self, choice):
        verb, _, target = choice.move.partition(":")
        if verb == "attack":
            return self.harm(int(target), *blow(choice.detail))
        if verb in ("ability", "special"):
            return self._ability(choice.detail, target) - self.focus * int(choice.detail[0])
        if verb == "defend":
            return self._defence(choice)
        return self._item(choice.detail) if verb == "use" else -100

    def _ability(self, detail, target):
        words = detail.lower()
        interrupts, total = "interrupt" in words, 3 * ("shield" in words)
        for place in [int(target)] if target else self.foes:
            chance, mean = self.attacks[place]
            if target:
                odds = blow(detail)
            elif "without a roll" in words:
                odds = 1, figure(detail) / (2 if self.foes[place].name in detail else 1)
                odds = 1, odds[1] * (2 if self.foes[place].exposed else 1)
            else:
                odds = (chance, mean + figure(detail)) if "attack" in words else (1, 0)
            total += self.harm(place, *odds, interrupts)
            later = 1.3 * mean * ("expose" in words) + 10 * ("poison" in words)
            later += 4 * ("weaken" in words)
            total += (
                min(later, max(0, self.foes[place].hp - odds[1])) / self.pace * self.stakes[place]
            )
        return total

    def _defence(self, choice):
        total = self.focus * 1.5 * ("+1 focus" in choice.detail)
        for place, monster in self.foes.items():
            if monster.intent.blows or monster.intent.kind == "steal":
                total += self.costs[place] * 0.75
            if monster.intent.kind == "smash":
                total += self.stakes[place] * min(1.3, monster.hp / self.pace / 2)
        return total - 2 * self.scene.depth * ("+1 focus" not in choice.detail)

    def _item(self, detail):
        kept = self.scene.depth * (1 if self.guarded else 4)
        left = sum(each.hp for each in self.foes.values()) / self.pace  # in rounds
        stake = max(self.stakes.values())
        if "every monster" in detail:
            return sum(self.harm(place, 1, figure(detail)) for place in self.foes) - kept
        if "strongest" in detail:
            place = max(self.foes, key=lambda at: self.foes[at].hp)
            return self.harm(place, 1, figure(detail)) - kept
        if "for a fight" in detail and self.guarded:
            return stake * left * 0.22 - kept
        if "lose" in detail and self.guarded:
            return stake * min(left, 3) * 0.8 + sum(self.costs.values()) / 2 - kept
        return -100


def _using(view, *words):
    uses = [choice for choice in view.choices if choice.move.startswith("use")]
    return (choice.move for word in words for choice in uses if word in choice.detail)


@cache
def _gear_worth(detail, hero_class):
    worth = figure(detail) * (1 if "damage" in detail else 1.3)
    for amount, what in re.findall(r"([+-]\d+) (accuracy|spell)", detail.replace("−", "-")):
        worth += int(amount) * (0.6 if what == "accuracy" else 1 if hero_class == "mage" else 0.15)
    return worth


def _is_better(detail, hero_class):
    new, _, old = detail.partition(", in place of ")
    return bool(old) and _gear_worth(new, hero_class) > _gear_worth(old, hero_class) + 0.4


def _outcome_worth(text, scene):
    total = 0
    for amount, what in re.findall(rf"([+−]\d+|an?|\d+) ({'|'.join(WORTH)})", text):
        count = int(amount.replace("−", "-")) if amount[0] in "+−" else 1
        total += WORTH[what] * (min(count, scene.max_hp - scene.hp) if what == "HP" else count)
    return total


def _answer_worth(detail, scene):
    success, _, failure = detail.partition("Otherwise")
    chance = figure(success) / 100 if failure else 1
    return chance * _outcome_worth(success, scene) + (1 - chance) * _outcome_worth(failure, scene)


def _door_worth(door, scene):
    health = scene.hp / scene.max_hp
    return {
        "elite": 20 * health - 8,
        "monsters": 3 + door.danger * (health - 0.85) * 6,
        "guardian": -door.danger,
        "shrine": 14 * (1 - health) + 1,
        "treasure": 8 - door.danger,
        "event": 4.5,
        "trap": 2,
    }[door.kind]
