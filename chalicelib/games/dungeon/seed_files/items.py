"""Reading weapons, armour, potions and scrolls."""

from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, Line
from chalicelib.games.dungeon.rules.content import DiceFormula, Effect, Item, ItemKind
from chalicelib.games.dungeon.seed_files.values import Amount, Depth, Modifier, Name, dice


class ItemEntry(Entry, frozen=True):
    name: Name
    kind: ItemKind
    depth: Depth
    price: Amount
    icon: Line = ""


def read_item(fields: Fields) -> Item:
    """Read an item, whose kind decides which further fields it has."""
    entry = fields.read(ItemEntry)
    effect = fields.value(Effect, "effect") if entry.kind in ("potion", "scroll") else None
    power = DiceFormula() if effect in ("focus", "vanish") else dice(fields, "power")
    if (entry.kind == "armour" and power.count) or power.count + power.bonus < 0:
        raise fields.wrong("power", "must be a plain number for armour, and never below 0")
    accuracy = fields.value(Modifier, "accuracy", default=0) if entry.kind == "weapon" else 0
    spell = 0 if effect else fields.value(Modifier, "spell", default=0)
    return Item(**asdict(entry), power=power, accuracy=accuracy, spell=spell, effect=effect)
