"""What a club's contest can be, and starting a try at one.

Each try has its own shuffle of the words, and so is an ordinary run that other boards rank too.
"""

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.clubs.contests.kinds import ContestKind, ContestSetting, Measure, SettingChoice
from chalicelib.games.cybertyper import choices, words
from chalicelib.games.cybertyper.clubs import heats
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.lists import shipped as shipped_lists
from chalicelib.games.cybertyper.models import GAME, UNNAMED, NewRun, TyperTicket, ticket_view
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.runs import rules_versions, tickets
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.starting import Start

SECONDS = ContestSetting(
    "seconds", "Length", [SettingChoice(f"{n}", f"{n} seconds") for n in (30, 60)]
)
LEVEL = ContestSetting("level", "Level", [SettingChoice(f"{n}", f"Level {n}") for n in (1, 2, 3)])
WORDS = ContestSetting(
    "list",
    "Words",
    [
        SettingChoice("", "The arcade's words"),
        *(SettingChoice(id, shipped.title) for id, shipped in shipped_lists.OTHERS.items()),
        *(
            SettingChoice(id, f"Lesson {number}: {lesson.title}")
            for number, (id, lesson) in enumerate(shipped_lists.COURSE.items(), start=1)
        ),
    ],
    creation_kind=lists.KIND.id,
)

KINDS = [
    ContestKind(
        "sprint",
        "Sprint",
        "Type against the clock. The most words a minute wins.",
        settings=lambda: [SECONDS, WORDS],
        measure=Measure(unit="WPM"),
        races=heats.races_at("sprint"),
    ),
    ContestKind(
        "classic",
        "Classic",
        "Shoot down the falling words. The highest score wins.",
        settings=lambda: [LEVEL, WORDS],
    ),
    ContestKind(
        "overdrive",
        "Overdrive",
        "Falling words that keep getting faster. The highest score wins.",
        settings=lambda: [LEVEL, WORDS],
        races=heats.races_at("overdrive"),
    ),
    ContestKind(
        "siege",
        "Siege",
        "Hold out against wave after wave. The highest score wins.",
        settings=lambda: [WORDS],
    ),
]


def start(
    player: Player, body: CanPlay, key: str | None, *, club_id: str, contest_id: str
) -> TyperTicket:
    from chalicelib.clubs.contests import tries

    rules_version = rules_versions.newest_shared(VERSIONS, body.playable)
    name = player.nickname or UNNAMED  # the top five is public, and a member's name is not

    def issue(attempt: tries.Attempt) -> tickets.Ticket:
        asked = {**attempt.terms.settings, "mode": attempt.kind, "player_name": name}
        options = choices.settle(msgspec.convert(asked, NewRun, strict=False), name)
        begun = Start(words.content_for(options, player), id=attempt.run_id)
        return tickets.issue(player.id, GAME, begun, rules_version, options)

    ticket = tries.spend(
        player, club_id=club_id, contest_id=contest_id, game=GAME, key=key, start=issue
    )
    lists.note_start(ticket)
    return ticket_view(ticket)
