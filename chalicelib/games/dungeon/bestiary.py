"""The monsters and relics that a player has met, over all their runs."""

from chalicelib.accounts.players import Player
from chalicelib.games.dungeon import bestiary_store, models
from chalicelib.games.dungeon.bestiary_store import Met
from chalicelib.games.dungeon.rules.content import Species
from chalicelib.games.dungeon.rules.state import Monster
from chalicelib.games.dungeon.store import DUNGEONS, Saved


def of(player: Player | None) -> models.Bestiary:
    """Return the current content's monsters and relics. Those not yet met show only an outline."""
    from chalicelib.games.dungeon import views

    _, dungeon = DUNGEONS.current()
    met = bestiary_store.find(player.id) if player else Met()
    ranked: list[tuple[Species, models.MonsterRank]] = [
        *((each, "common") for each in dungeon.monsters if not each.guardian),
        *((each, "elite") for each in dungeon.elites),
        *((each, "guardian") for each in dungeon.monsters if each.guardian),
    ]
    monsters = [
        models.BestiaryMonster(
            icon=species.icon,
            depth=species.depth,
            rank=rank,
            met=_describe(species) if species.name in met.monsters else None,
        )
        for species, rank in sorted(ranked, key=lambda pair: pair[0].depth)
    ]
    relics = [
        models.BestiaryRelic(each.icon, views.of_boon(each) if each.name in met.relics else None)
        for each in dungeon.relics
    ]
    return models.Bestiary(monsters, relics)


def note_what_is_new(saved: Saved) -> None:
    """Add what a run that was read for a move has met, unless the player knows it all.

    If the write fails, the move's repeat or the next move finds the same news.
    """
    from chalicelib.games.dungeon.rules import boons

    if saved.duel or saved.contest:  # the way through its rooms may have been found by another
        return
    known, run = saved.bestiary or Met(), saved.run
    monsters = [name for name in run.monsters_met if name not in known.monsters]
    # A room's relics are shown once the perk before them is chosen, and must not be told sooner.
    shown = boons.relics_on_offer(run, DUNGEONS.at(saved.content_version))
    unseen = [each.name for each in run.room.relics if each not in shown]
    relics = [name for name in run.relics_met if name not in known.relics + unseen]
    if monsters or relics:
        bestiary_store.add(saved.player_id, Met(monsters, relics))


def _describe(species: Species) -> models.SpeciesView:
    from chalicelib.games.dungeon.rules import intents, traits

    return models.SpeciesView(
        name=species.name,
        hp=species.hp,
        ac=species.ac,
        accuracy=species.accuracy,
        damage=str(species.damage),
        xp=species.xp,
        gold=str(species.gold),
        traits=traits.describe(Monster(species.name, species, species.hp, intent="strike")),
        pattern=list(intents.pattern_of(species)),
        phases=[models.PhaseView(each.below, each.pattern) for each in species.phases],
        summons=species.summons,
    )
