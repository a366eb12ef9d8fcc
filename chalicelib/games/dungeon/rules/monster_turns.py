"""A monster carrying out its intent."""

from chalicelib.games.dungeon.rules import blows, boons, effects, health, intents, traits
from chalicelib.games.dungeon.rules.state import HERO, Act, Monster, Turn


def take(turn: Turn, place: int) -> None:
    monster = turn.room.monsters[place]
    if monster.poison:
        sting = max(1, monster.poison + turn.hero.bonus("poison_damage"))
        blows.harm(turn, place, sting, f"Poison burns {monster.name} for {sting}.", "poison")
        monster.poison -= 1
    if monster.hp:
        traits.regenerate(turn, place, monster)
        _carry_out(turn, place, monster)
    effects.respond(turn)
    if monster.hp:
        intents.plan(turn, monster)


def _carry_out(turn: Turn, place: int, monster: Monster) -> None:
    name, doing = monster.name, {"who": place, "by": place}
    match monster.intent:
        case "strike" | "flurry" | "smash":
            for _ in range(intents.BLOWS[monster.intent]):
                if turn.run.status == "active":
                    _blow(turn, place, monster)
        case "wind_up":
            turn.tell("note", f"{name} draws back for a smash.", "wind_up", **doing)
        case "guard":
            turn.tell("note", f"{name} stays behind its guard.", "guard", **doing)
        case "heal" if (patient := intents.patient(turn)) is not None:
            whom = "itself" if patient == place else turn.foes[patient].name
            amount = intents.remedy(monster).roll(turn.run.dice)
            traits.mend(turn, patient, amount, f"{name} heals {whom}")
        case "steal" if turn.hero.defending:
            turn.tell("note", f"You keep {name} from your purse.", "block", who=HERO, by=place)
        case "steal":
            traits.steal(turn, place, monster)
        case "summon" if (free := intents.free_place(turn)) is not None:
            _summon(turn, place, free)
        case "run":
            monster.hp, monster.fled = 0, True
            loot = f" with {monster.stolen} gold" if monster.stolen else ""
            turn.tell("note", f"{name} runs away{loot}.", "run", hp=0, **doing)
        case _:
            idling = "sleeps" if monster.asleep else "staggers" if monster.intent == "idle" else ""
            monster.asleep = max(0, monster.asleep - 1)
            turn.tell("note", f"{name} {idling or 'finds nobody'}.", "idle", **doing)


def _blow(turn: Turn, place: int, monster: Monster) -> None:
    """Strike at the hero. There are no critical hits, so that an intent's figures are the limit."""
    hero, smash = turn.hero, monster.intent == "smash"
    details = {"by": place}
    if hero.defending:
        boons.set_off(turn, "block", place)
    if smash:
        lead = f"{monster.name} smashes"
    else:
        swing = blows.swing_at_hero(turn, monster)._replace(critical_from=None)
        details["die"], lead = swing.die, f"{monster.name} attacks. {swing.sum}: hit"
        if swing.kind == "miss":
            turn.tell("miss", f"{monster.name} attacks. {swing.told()}", None, who=HERO, **details)
            return
    rolled = traits.damage(monster).roll(turn.run.dice)
    amount = intents.blow_damage(hero, rolled, smash=smash, defending=hero.defending)
    absorbed = min(hero.shield, amount)
    hero.shield, amount = hero.shield - absorbed, amount - absorbed
    softened = ["defended"] * hero.defending + [f"{absorbed} shielded"] * bool(absorbed)
    text = f"{lead} for {amount}" + (f" ({', '.join(softened)})" if softened else "")
    act: Act | None = "smash" if smash else "block" if softened else None
    health.wound(turn, amount, monster.species.name, text, "hit", act, **details)
    if turn.run.status != "active":
        return
    if amount:
        boons.set_off(turn, "hurt", place)
    if amount and not hero.defending:
        traits.after_hitting(turn, place, monster, amount)
    if smash and hero.defending:
        monster.exposed = True
        turn.tell("note", f"You parry, and {monster.name} is exposed.", "parry", who=place, by=HERO)
        boons.set_off(turn, "parry", place)


def _summon(turn: Turn, summoner: int, place: int) -> None:
    room, caller = turn.room, turn.room.monsters[summoner]
    common = (each for each in turn.dungeon.monsters if not each.guardian)
    species = next(each for each in common if each.name == caller.species.summons)
    taken = {each.name for each in turn.foes.values()}
    name = next(name for end in ("", " B", " C") if (name := species.name + end) not in taken)
    room.monsters[place : place + 1] = [Monster(name, species, species.hp, summoned=True)]
    intents.bring_in(turn, room.monsters[place])
    order = [pair for pair in room.order if pair[0] != place]
    after = [who for who, _ in order].index(summoner)
    room.order = [*order[: after + 1], (place, order[after][1]), *order[after + 1 :]]
    turn.tell(
        "note",
        f"{caller.name} summons {name}.",
        "summon",
        who=place,
        by=summoner,
        hp=room.monsters[place].hp,
    )
