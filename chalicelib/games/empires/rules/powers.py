"""The ways in which buildings, answers and edicts bend the rules, and how each is told.

None of them changes an adventure's stated cost, reward or time, or the price of finishing it.
"""

from typing import Literal, TypeAlias

Power: TypeAlias = Literal[
    "peasants_a_minute", "coins_a_minute", "scrolls_a_minute", "store_hours",
    "chance", "first_chance", "retry_chance",
    "fear_chance", "magic_chance", "trading_chance", "wisdom_chance",
    "peasants_back", "coins_back", "scrolls_back", "plunder",
    "gangs", "labour_percent", "market_percent", "queue", "plots",
]  # fmt: skip
Powers: TypeAlias = dict[Power, int]

PHRASES: dict[Power, str] = {
    "peasants_a_minute": "{n} peasant{s} a minute",
    "coins_a_minute": "{n} coin{s} a minute",
    "scrolls_a_minute": "{n} scroll{s} a minute",
    "store_hours": "{n} hour{s} of store",
    "chance": "{n}% chance on every adventure",
    "first_chance": "{n}% chance at a first attempt",
    "retry_chance": "{n}% chance for each earlier failure",
    "fear_chance": "{n}% chance where Fear helps most",
    "magic_chance": "{n}% chance where Magic helps most",
    "trading_chance": "{n}% chance where Trading helps most",
    "wisdom_chance": "{n}% chance where Wisdom helps most",
    "peasants_back": "{n}% of the peasants back after a failure",
    "coins_back": "{n}% of the coins back after a failure",
    "scrolls_back": "{n}% of the scrolls back after a failure",
    "plunder": "{n}% of the cost as plunder after a success",
    "gangs": "{n} labour gang{s}",
    "labour_percent": "{n}% from labours",
    "market_percent": "{n}% on market prices",
    "queue": "{n} place{s} in the queue",
    "plots": "{n} plot{s}",
}


def describe(powers: Powers) -> list[str]:
    return [
        PHRASES[power].format(n=f"{amount:+}".replace("-", "\u2212"), s="s" * (abs(amount) != 1))
        for power in PHRASES
        if (amount := powers.get(power))
    ]


def add(held: Powers, powers: Powers, times: int = 1) -> None:
    for power, amount in powers.items():
        held[power] = held.get(power, 0) + amount * times
