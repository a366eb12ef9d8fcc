"""One player who is in every table and collection is backed up, exported and deleted."""

from arcade_ops.admin import backup, restoring
from chalicelib import catalog
from chalicelib.jobs import sweep
from tests.support import snapshots
from tests.support.checks import ok
from tests.support.full_life import LOGO, TYPED, FullLife

EXPORTED_AS = {
    "achievements": "achievements",
    "audit_log": "audit_log",
    "club_members": "clubs",
    "club_origins": "club_origin",
    "contest_entries": "contests",
    "contest_tries": "contests",
    "creation_favourites": "creation_favourites",
    "creation_plays": "creation_plays",
    "creation_reports": "creation_reports",
    "creations": "creations",
    "cybertyper_tallies": "typing_tallies",
    "daily_tries": "daily_tries",
    "duel_answers": "duel_answers",
    "duels": "duels",
    "former_nicknames": "former_nicknames",
    "name_reports": "name_reports",
    "notices": "notices",
    "platformer_drafts": "platformer_drafts",
    "platformer_fingerprints": "platformer_fingerprints",
    "platformer_progress": "platformer_progress",
    "platformer_proofs": "platformer_proofs",
    "platformer_published": "platformer_published",
    "results": "results",
    "tickets": "tickets",
    "mongo.dungeon_bestiaries": "dungeon_bestiary",
    "mongo.dungeon_runs": "dungeon_runs",
    "mongo.empires_alliances": "empires_alliance",
    "mongo.empires_ledger": "empires_ledger",
    "mongo.empires_realms": "empires_realm",
    "mongo.live_connections": "sockets",
    "mongo.races": "races",
    "mongo.replays": "replays",
}
NOT_EXPORTED = {
    *("players", "accounts"),  # but as the export's `player`
    *("sessions", "mailed_links", "club_login_codes", "mongo.live_tickets"),  # credentials
    *("bests", "board_entries", "cybertyper_ranking", "play_days"),  # worked out from results
    *("keyed_writes", "merges"),  # notes that last an hour at most
    "content_history",  # the audit log has the same loads
    *("reported_names", "featured_creations", "platformer_falls"),  # what others did
    *(
        "clubs",
        "contests",
        "club_calls",
        "club_shelves",
    ),  # the club's, and gone with its last member
}
ABOUT_NOBODY = {
    *("arcade_settings", "content", "content_documents", "seed_folder", "cybertyper_words"),
    *("boards", "board_bands", "board_names", "board_variants", "platformer_editions"),
    *("daily_challenges", "daily_totals", "totals_progress", "sweep_jobs", "rate_limits"),
    *("deletions", "creation_deletions"),
    *("migrations", "pairing", "mongo.migrations", "mongo.pairing"),
}
NOT_BACKED_UP = {"rate_limits", "keyed_writes", "mongo.live_connections", "mongo.live_tickets"}
MADE_ANEW_BY_A_RESTORE = {"migrations", "pairing", "mongo.migrations", "mongo.pairing"}


def of_shipped_games(places):
    """Leave out an added game's, which has its own tests."""
    added = [game for game in catalog.GAMES if game not in catalog.SHIPPED]
    schemas = "".join(file.read_text() for game in added for file in game.schema.glob("*.*"))
    known = {*EXPORTED_AS, *NOT_EXPORTED, *ABOUT_NOBODY}
    return {each for each in places if each in known or each.removeprefix("mongo.") not in schemas}


def where(words, snapshot):
    texts = {place: str(held).casefold() for place, held in snapshot.items()}
    return {(w, place) for w in words for place, text in texts.items() if w.casefold() in text}


def test_a_player_who_has_done_everything_is_restored_exported_and_deleted_whole(
    new_client, clock, mailbox, open_socket, monkeypatch, tmp_path
):
    life = FullLife(new_client, clock, mailbox, open_socket, monkeypatch)
    before, typed = snapshots.as_text(snapshots.take()), [*vars(TYPED).values()]
    personal = {*EXPORTED_AS, *NOT_EXPORTED}
    filled = {place for place, held in before.items() if held}
    advice = "Have FullLife fill each new table or collection, and list it above."
    assert of_shipped_games(filled) == personal | ABOUT_NOBODY, advice
    assert of_shipped_games(before.keys() - filled) == set(), advice
    assert {place for _, place in where([life.id, *typed], before)} <= personal
    assert {word for word, _ in where(typed, before)} == set(typed)

    reply = life.api.get("/api/me/export")
    assert (ok(reply)["next"], [word for word in typed if word not in reply.text]) == (None, [])
    # A club lets go of an account that has an address, so its origin was exported earlier.
    records = ok(reply)["records"] | {"club_origin": life.as_pupil["club_origin"]}
    assert [
        name for name in (*EXPORTED_AS.values(), "empires_set_aside") if not records[name]
    ] == []
    assert (life.friend.player_id in reply.text, "argon2" in reply.text) == (False, False)

    before = snapshots.as_text(snapshots.take())  # exporting has brought the realm up to date
    backup.save(tmp_path / "saved.gz")
    for leaver in (life.api, life.classmate):
        ok(leaver.delete("/api/me"))
    clock.advance(minutes=2)
    sweep.run_jobs()
    after = snapshots.as_text(snapshots.take())
    assert where([life.id, life.guest_id, life.classmate.player_id, *typed], after) == set()
    assert [place for place in personal if after[place] == before[place]] == []

    snapshots.put_back(
        {p: held for p, held in snapshots.take().items() if p in MADE_ANEW_BY_A_RESTORE}
    )
    restoring.restore(tmp_path / "saved.gz", tmp_path)
    restored = snapshots.as_text(snapshots.take())
    lost = {place for place in before if restored.get(place) != before[place]}
    assert lost - MADE_ANEW_BY_A_RESTORE == NOT_BACKED_UP
    assert new_client().get(life.logo).content == LOGO
