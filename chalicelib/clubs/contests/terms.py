"""From the settings that a leader sends to a contest's terms, and back into words."""

from collections.abc import Mapping

from msgspec.structs import replace

from chalicelib.arcade import in_force
from chalicelib.clubs.contests.kinds import ContestKind, ContestKinds, Terms, game_of
from chalicelib.clubs.contests.models import ContestKindList, ContestKindView, ContestSetting
from chalicelib.creations import service as creations
from chalicelib.creations import titles
from chalicelib.problems import invalid


def offered(kinds: ContestKinds) -> ContestKindList:
    return ContestKindList(
        [
            ContestKindView(
                id=id,
                game=game_of(id),
                title=kind.title,
                about=kind.about,
                settings=list(kind.settings()),
                races=kind.races is not None,
                chase=kind.chase is not None,
            )
            for id, kind in kinds.items()
            if in_force.is_on(game_of(id))
        ]
    )


def find_kind(kind_id: str, kinds: ContestKinds) -> ContestKind:
    if kind_id not in kinds:
        raise invalid("kind", f"kind must be one of: {', '.join(kinds)}.")
    in_force.require_on(game_of(kind_id))
    return kinds[kind_id]


def settle(kind: ContestKind, wanted: Mapping[str, str]) -> Terms:
    settings = kind.settings()
    if unknown := wanted.keys() - {setting.id for setting in settings}:
        raise invalid("settings", f"{kind.title} has no setting called {min(unknown)!r}.")
    values, details, creation = {}, [kind.title], None
    for setting in settings:
        offers = {choice.value: choice.title for choice in setting.choices}
        value = wanted.get(setting.id, next(iter(offers), ""))
        if value in offers:
            details.append(offers[value])
        else:
            value = creation = _creation_for(setting, value)
        values[setting.id] = value
    terms = Terms(values, details, creation, about=kind.about, chase=kind.chase is not None)
    return replace(terms, content_version=kind.fix_content(terms))


def in_words(terms: Terms) -> tuple[list[str], bool]:
    """Return the details to show, and whether the terms can still be played."""
    if terms.creation is None:
        return terms.details, True
    creation = creations.as_strangers_see(terms.creation)
    return [*terms.details, creation.title if creation else "No longer available"], bool(creation)


def default_title(kind: ContestKind, terms: Terms) -> str:
    """Name a contest after what it is played on. A creation may be hidden, so it gives ""."""
    if terms.creation:
        return ""
    played_on = (
        choice.title
        for setting in kind.settings()
        for choice in setting.choices
        if setting.creation_kind and choice.value and choice.value == terms.settings[setting.id]
    )
    return next(played_on, kind.title)[: titles.LONGEST]


def shown_title(stored: str, terms: Terms) -> str:
    """An empty title stands for the creation's, or for the kind's once that has gone."""
    if stored:
        return stored
    details, playable = in_words(terms)
    return details[-1 if playable else 0]


def _creation_for(setting: ContestSetting, link: str) -> str:
    if setting.creation_kind is None:
        values = ", ".join(choice.value for choice in setting.choices)
        raise invalid("settings", f"{setting.id} must be one of: {values}.")
    creation = creations.as_strangers_see(creations.id_in(link))
    if creation is None or creation.kind != setting.creation_kind:
        raise invalid("settings", f"{setting.title}: nothing of the right kind is at that link.")
    return creation.id
