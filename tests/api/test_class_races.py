"""Races of a whole class: thirty racers, a host, Sprint and word lists."""

import pytest

from chalicelib.games.cybertyper import races
from chalicelib.operations import creations as moderate
from chalicelib.stores import mongo
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.classroom import sprint
from tests.support.sockets import ticket_for
from tests.support.typer import API, play, ranking, send

NAMES = [f"Racer {number}" for number in range(2, 32)]
# How many words each of thirty types: two tie for first, three for fourth, and two for last.
WORDS_TYPED = [*range(1, 24), 25, 27, 27, 24, 24, 24, 1]
PLACES = [29, *range(28, 6, -1), 3, 1, 1, 4, 4, 4, 29]
SPELLINGS = ["because", "ice cream", "écureuil"]


def make_list(api):
    sign_up(api)
    return ok(api.post(f"{API}/lists", json={"title": "Week 3", "text": "\n".join(SPELLINGS)}), 201)


def by_name(race, field):
    return {racer["name"]: racer[field] for racer in race["racers"]}


def test_thirty_sprint_on_a_list_all_at_once_and_get_the_right_places(classroom, api, clock):
    made = make_list(api)
    room = classroom(opener=api, mode="sprint", seconds=30, list=made["id"])
    room.admit(*NAMES)
    assert (room.start()["ticket"], len(room.seen_by(api)["racers"])) == (None, 30)
    clock.advance(seconds=34)

    def take_part(entry):
        racer, count = entry
        run, typed = sprint(racer, room.seen_by(racer)["ticket"], count)
        room.polled_by(racer, round=1, score=999 - count)  # a report decides no place
        ok(racer.post(f"{API}/ranking", json=run), 201)
        return typed

    typed = at_once(take_part, zip(room.racers, WORDS_TYPED, strict=True))

    longest = max(typed, key=len)
    assert (set(longest), typed) == (set(SPELLINGS), [longest[:n] for n in WORDS_TYPED])
    wpm = [sum(len(word) + 1 for word in each) * 4 / 10 for each in typed]
    for race in (room.polled_by(room.racers[0])["view"], room.seen_by(api)):
        assert race["status"] == "over"
        assert by_name(race, "place") == dict(zip(NAMES, PLACES, strict=True))
        assert by_name(race, "score") == dict(zip(NAMES, wpm, strict=True))
    assert ok(api.get(f"/api/creations/{made['id']}"))["plays"] == 30


def test_thirty_race_in_overdrive_and_get_the_right_places(classroom, new_client, clock):
    room = classroom(level=3)
    room.admit(*NAMES)
    problem(room.post(new_client(), "join", player_name="Late"), 409, "room_full")
    room.start()
    clock.advance(seconds=40)

    def take_part(entry):
        racer, count = entry
        game = play(racer, room.seen_by(racer)["ticket"]).shoot(count)
        ok(send(racer, game), 201)
        return game.score

    scores = at_once(take_part, zip(room.racers, WORDS_TYPED, strict=True))

    race = room.seen_by(room.opener)
    assert by_name(race, "place") == dict(zip(NAMES, PLACES, strict=True))
    assert by_name(race, "score") == dict(zip(NAMES, scores, strict=True))
    assert (race["status"], ranking(room.opener)) == ("over", [])


def messages_of_a_round(room, size, clock):
    """Count what is sent to sockets, and a reread for each "changed", from joining to the podium.

    Each racer joins, emotes, polls twice and finishes, one after another.
    """
    heard = []

    def listen(*apis):
        for api in apis:
            heard.extend(message["is"] for message in api.socket.drain())

    for name in NAMES[:size]:
        room.admit(name)
    everyone = [room.opener, *room.racers]
    for racer in room.racers:
        racer.socket.say("emote", room=room.room, emote="ready")
        listen(racer)
    room.start()
    clock.advance(seconds=34)
    tickets = [(api, room.seen_by(api)["ticket"]) for api in everyone]
    for api in everyone * 2:
        api.socket.say("poll", room=room.room, figures={"score": 1})
        listen(api)
    for api, ticket in tickets:
        if ticket:
            log = {"ticks": 1800, "keys": "", "gaps": []}
            ok(api.post(f"{API}/ranking", json={"run": ticket["id"], "inputs": log}), 201)
    assert room.seen_by(room.opener)["status"] == "over"
    listen(*everyone)
    return len(heard) + heard.count("changed")


def test_each_further_racer_adds_the_same_number_of_messages(classroom, clock):
    ten, twenty, thirty = (
        messages_of_a_round(classroom(mode="sprint"), size, clock) for size in (10, 20, 30)
    )
    # To the host, a join, a connection and a finish, each with its reread, and an emote. To the
    # racer, their emote, two polls, and the start, their finish and the end with their rereads.
    assert (twenty - ten, thirty - twenty) == (16 * 10, 16 * 10)
    assert ten < 16 * 10 + 200  # the first eight are told of each other


def test_in_a_crowd_a_poll_brings_what_was_not_sent(classroom, clock):
    room = classroom(mode="sprint")
    ann, bo, *_ = room.admit(*NAMES[:8])
    for api in (room.opener, bo):
        api.socket.drain()
    room.admit("Newcomer")
    ann.socket.say("emote", room=room.room, emote="bravo")
    emote = {"is": "emote", "name": NAMES[0], "emote": "bravo"}
    assert ann.socket.drain()[-1] == room.opener.socket.drain()[-1] == emote
    assert bo.socket.drain() == []

    polled = room.polled_by(bo)
    assert by_name(polled["view"], "online")["Newcomer"]
    assert [(each["name"], each["emote"]) for each in polled["emotes"]] == [(NAMES[0], "bravo")]
    assert room.polled_by(ann)["emotes"] == room.polled_by(room.opener)["emotes"] == []

    room.start()
    assert bo.socket.drain() == [{"is": "changed", "rooms": [room.room]}]
    clock.advance(seconds=10)
    room.polled_by(ann, round=1, score=8, wpm=41.5)
    room.polled_by(ann, round=0, score=77, wpm=99)  # from a page that is a round behind
    polled = room.polled_by(room.opener)
    assert (by_name(polled["view"], "wpm")[NAMES[0]], room.polled_by(bo)["emotes"]) == (41.5, [])


def test_eight_racers_who_never_poll_hear_everything(classroom):
    room = classroom(level=1, host=False)
    ann, bo, *_ = room.admit(*NAMES[:6])
    bo.socket.drain()
    room.admit("Eighth")
    ann.socket.say("emote", room=room.room, emote="bravo")
    ann.socket.drain()
    assert [message["is"] for message in bo.socket.drain()] == ["changed", "changed", "emote"]


def test_a_sprint_that_nobody_could_type_has_no_place(classroom, clock):
    room = classroom(mode="sprint")
    script, ann = room.admit("Script", "Ann")
    room.start()
    clock.advance(seconds=34)
    for racer, count in ((script, 150), (ann, 20)):
        run, _ = sprint(racer, room.seen_by(racer)["ticket"], count)
        run["inputs"]["gaps"] = [0] * len(run["inputs"]["keys"])
        ok(racer.post(f"{API}/ranking", json=run), 201)
    race = room.seen_by(ann)
    assert by_name(race, "place") == {"Script": None, "Ann": 1}
    assert by_name(race, "disallowed") == {"Script": True, "Ann": False}


def test_a_removed_name_does_not_come_back_by_being_numbered(classroom):
    room = classroom(level=1)
    room.admit("Ann")
    (second,) = room.admit("Ann")
    ok(room.post(room.opener, "remove", name="Ann (2)"))
    problem(room.post(second, "join", player_name="Ann"), 422, "invalid_field", "player_name")


def test_names_that_look_alike_are_numbered_even_if_they_join_at_once(classroom):
    room = classroom(level=1)
    room.admit(*["Sam", "sam", "SAM"] * 2)
    names = sorted(name.lower() for name in by_name(room.seen_by(room.opener), "name"))
    assert names == ["sam", *(f"sam ({number})" for number in range(2, 7))]


def test_only_the_host_starts_changes_and_removes_and_never_races(classroom, new_client):
    room = classroom(mode="sprint", seconds=60)
    (ann,) = room.admit("Ann")
    problem(room.post(room.opener, "start", round=1), 409, "too_few_racers")
    room.admit("Bo")
    for what, body in (("start", {"round": 1}), ("settings", {}), ("remove", {"name": "Bo"})):
        problem(room.post(ann, what, **body), 403, "not_the_host")
    assert len(ok(room.post(room.opener, "join", player_name="Me too"))["racers"]) == 2
    assert room.seen_by(ann)["host"] == {"name": "Teacher", "me": False, "online": True}
    assert ok(new_client().get(f"{room.path}/invitation")) == {
        **{"host": "Teacher", "hosted": True, "racers": 2, "full": False},
        **{"mode": "sprint", "seconds": 60, "level": 1},
    }
    room.start()
    problem(room.post(room.opener, "settings", level=1), 409, "race_under_way")


def test_settings_change_between_rounds_and_old_scores_keep_their_meaning(classroom, clock):
    room = classroom(mode="sprint")
    ann, _ = room.admit("Ann", "Bo")
    room.start()
    clock.advance(seconds=48)
    assert room.seen_by(ann)["status"] == "racing"
    clock.advance(seconds=1)
    problem(room.post(room.opener, "settings", mode="overdrive"), 422, "invalid_field", "level")
    changed = ok(room.post(room.opener, "settings", level=2))
    assert (changed["status"], changed["round_mode"], changed["seconds"]) == ("over", "sprint", 90)

    room.start(number=2)
    race = room.seen_by(ann)
    assert (race["round_mode"], race["last_round_mode"]) == ("overdrive", "sprint")
    assert [race["ticket"][each] for each in ("mode", "level", "seconds")] == ["overdrive", 2, None]


@pytest.mark.parametrize("fate", ["hidden", "deleted"])
def test_a_list_that_has_gone_stops_the_next_round_until_other_words_are_chosen(
    classroom, api, fate
):
    made = make_list(api)["id"]
    room = classroom(opener=api, level=1, list=made)
    ann, _ = room.admit("Ann", "Bo")
    assert room.seen_by(ann)["list_title"] == "Week 3"
    moderate.hide(made, "Rude.") if fate == "hidden" else ok(api.delete(f"/api/creations/{made}"))

    assert "Week 3" not in ann.get(room.path).text + ann.get(f"{room.path}/invitation").text
    problem(room.post(api, "start", round=1), 409, "list_gone")  # even for its author
    ok(room.post(api, "settings", level=1))
    room.start()
    assert room.seen_by(ann)["ticket"]["list"] is None


def test_a_removed_racer_is_off_every_list_and_comes_back_only_under_another_name(classroom, clock):
    room = classroom(mode="sprint")
    rude, *others = room.admit("Poohead", "Ann", "Bo")
    room.start()
    clock.advance(minutes=1)
    room.start(number=2)
    rude.socket.drain()
    assert "Poohead" not in room.post(room.opener, "remove", name="Poohead").text
    assert [message["is"] for message in rude.socket.drain()] == ["changed"]
    rude.socket.say("emote", room=room.room)
    assert rude.socket.hear()["code"] == "not_a_member"

    problem(room.post(rude, "join", player_name="POOHEAD"), 422, "invalid_field", "player_name")
    assert ok(room.post(rude, "join", player_name="Pat"))["ticket"] is None
    clock.advance(seconds=34)
    for racer in others:
        run, _ = sprint(racer, room.seen_by(racer)["ticket"], 1)
        ok(racer.post(f"{API}/ranking", json=run), 201)
    assert by_name(room.seen_by(rude), "place") == {"Ann": 1, "Bo": 1, "Pat": None}


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_without_its_host_a_race_is_anyones_to_start(classroom, how):
    room = classroom(level=1)
    ann, _ = room.admit("Ann", "Bo")
    (exported,) = ok(room.opener.get("/api/me/export"))["records"]["races"]
    assert (exported["race"], exported["name"], exported["host"]) == (room.id, "Teacher", True)
    ok(room.post(room.opener, "leave") if how == "leaves" else room.opener.delete("/api/me"))
    assert room.polled_by(ann)["view"]["host"] is None
    assert ok(room.post(ann, "start", round=1))["status"] == "racing"


def test_a_host_who_logs_in_still_hosts_and_the_account_gives_up_its_seat(classroom, api):
    room = classroom(level=1)
    sign_up(api)
    ok(room.post(api, "join", player_name="Ada"))
    room.admit("Ann", "Bo")
    guest_id = ok(room.opener.get("/api/me"))["id"]
    races.hand_over_seats(guest_id, ok(log_in(room.opener))["id"])  # a merge may be repeated

    ticket_for(api, room.room)
    started = room.start()
    assert (started["host"]["me"], sorted(by_name(started, "name"))) == (True, ["Ann", "Bo"])


def test_a_race_stored_before_there_were_hosts_or_modes_plays_on(classroom, clock):
    room = classroom(level=3, host=False)
    (bo,) = room.admit("Bo")
    room.start()
    ok(send(bo, play(bo, room.seen_by(bo)["ticket"]).shoot(), clock), 201)
    clock.advance(minutes=2)
    room.seen_by(bo)
    newer = ["mode", "seconds", "word_list", "round_mode", "last_round_mode", "host", "barred"]
    newer += [f"racers.$[].{field}" for field in ("wpm", "finish", "look")]
    with mongo.database() as database:
        database.races.update_one({"_id": room.id}, {"$unset": dict.fromkeys(newer, "")})

    for race in (room.seen_by(bo), room.polled_by(bo)["view"]):
        assert by_name(race, "place") == {"Teacher": None, "Bo": 1}
    room.admit("bo")
    assert list(by_name(room.start(number=2), "name")) == ["Teacher", "Bo", "bo (2)"]
