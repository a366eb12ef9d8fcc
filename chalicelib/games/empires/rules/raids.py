"""Joint raids. They pay no renown, so that allies cannot farm the leaderboard."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from chalicelib.dice import Dice
from chalicelib.games.empires.rules import tuning
from chalicelib.games.empires.rules.content import SKILLS, Goods, Reward, Skill
from chalicelib.games.empires.rules.state import Entry, Party, Realm, enter, payment, report
from chalicelib.problems import Problem

TargetId: TypeAlias = Literal["cove", "fleet", "citadel"]
Ending: TypeAlias = Literal["success", "failure", "refund"]

MUSTER_MS = 10 * 60 * 1000
CHANCE_PER_POINT = 100


class Target(NamedTuple):
    title: str
    stake: Goods
    share: Goods
    """The spoils are this much for each raider."""
    seconds: int
    base_chance: int
    helped_by: tuple[Skill, ...]
    success: str
    failure: str


TARGETS: dict[TargetId, Target] = {
    "cove": Target(
        "Storm the smugglers' cove", Goods(3, 150, 1), Goods(7, 450, 3), 45, 5000, SKILLS,
        "The caves are full to the roof, and nobody asks for a receipt.",
        "The tide was in. Nobody had thought to check.",
    ),
    "fleet": Target(
        "Take the tribute fleet", Goods(8, 500, 4), Goods(20, 1500, 11), 240, 3000,
        ("fear", "trading"),
        "The admiral counts your banners twice, and strikes his own.",
        "Each ally was sure that another had brought the boats.",
    ),
    "citadel": Target(
        "Besiege the sky citadel", Goods(20, 1300, 12), Goods(55, 4000, 33), 600, 1000,
        ("magic", "wisdom"),
        "It comes down gently, with its treasury on the ground floor.",
        "It goes up another hundred feet.",
    ),
}  # fmt: skip


class Raid(Struct):
    number: int
    target: TargetId
    size: int
    closes_at: int
    pledges: dict[str, int] = {}
    """For each raider, the skill points that they bring. The caller comes first."""
    party: Party | None = None
    called_off: bool = False
    bonus: int = 0
    """What the wonder adds to its chance."""

    @property
    def due_at(self) -> int:
        return self.party.returns_at if self.party else self.closes_at

    @property
    def chance(self) -> int:
        if self.party:
            return self.party.chance
        helped = TARGETS[self.target].base_chance + sum(self.pledges.values()) * CHANCE_PER_POINT
        return min(helped + self.bonus, tuning.BEST_CHANCE)


class Outcome(Struct, frozen=True):
    """How a raid ended, and what each raider got."""

    number: int
    target: TargetId
    at: int
    kind: Ending
    text: str
    goods: Goods


def pledge(raid: Raid, player_id: str, realm: Realm, now: int, dice: Dice) -> Entry:
    """Commit a realm's stake. The raid sets out with the pledge that fills it."""
    target = TARGETS[raid.target]
    if player_id in raid.pledges or raid.party:
        raise Problem(409, "raid_closed", "You have joined this raid already, or it has set out.")
    entry = enter(realm, now, "pledged", target.title, change=payment(realm, target.stake))
    raid.pledges[player_id] = sum(realm.skills[skill] for skill in target.helped_by)
    if len(raid.pledges) == raid.size:
        succeeds = dice.below(tuning.CERTAIN) < raid.chance
        raid.party = Party(now, now + target.seconds * 1000, succeeds, raid.chance)
    return entry


def call_off(raid: Raid, now: int) -> None:
    """Bring an unfilled raid due at once, so that its stakes are refunded."""
    raid.closes_at, raid.called_off = min(raid.closes_at, now), True


def outcome_of(raid: Raid) -> Outcome:
    target = TARGETS[raid.target]
    ending: tuple[Ending, str, Goods]
    if raid.party is None:
        why = "The call was withdrawn." if raid.called_off else "Too few answered the call."
        ending = ("refund", f"{why} Every stake is returned.", target.stake)
    elif raid.party.succeeds:
        ending = ("success", target.success, target.share)
    else:
        ending = ("failure", target.failure, Goods())
    return Outcome(raid.number, raid.target, raid.due_at, *ending)


def pay_out(outcome: Outcome, realm: Realm) -> list[Entry]:
    title, change = TARGETS[outcome.target].title, Reward(outcome.goods)
    return report(realm, enter(realm, outcome.at, outcome.kind, title, outcome.text, change=change))


def remove_from_alliance(realm: Realm, pledged_to: Raid | None, now: int) -> list[Entry]:
    """Tell a realm that it has been removed, and return its stake in an unfilled raid."""
    if pledged_to and pledged_to.party:
        raise Problem(409, "raid_under_way", "You can remove them once their raid is over.")
    stake = TARGETS[pledged_to.target].stake if pledged_to else Goods()
    text = "Its founder has removed you." + (" Your stake is returned." if pledged_to else "")
    entry = enter(realm, now, "removed", "Out of the alliance", text, change=Reward(stake))
    return report(realm, entry)
