"""One player who has done everything that the arcade offers, among others who are involved."""

import base64
from types import SimpleNamespace

from arcade_ops.admin import seeding
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.empires import service as empires_service
from chalicelib.jobs import sweep
from chalicelib.operations import dispatch, roles
from chalicelib.runs import results
from chalicelib.stores import mysql
from tests.support import delving, duels, dungeon, empires, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import PASSWORD, log_in
from tests.support.checks import ok
from tests.support.clubs import Club
from tests.support.contests import Contest, local
from tests.support.doodles import as_member
from tests.support.pictures import png
from tests.support.sockets import ticket_for
from tests.support.staff import CONSOLE, as_owner

# No shipped content has any of these, so wherever one is found, it came from this player.
TYPED = SimpleNamespace(
    nickname="Zenobia",
    former_nickname="Xanthippe",
    address="zq.private@example.com",
    next_address="zq.later@example.com",
    in_club="Quillon B",
    own_club="Ozymandians",
    typist="Vexilla",
    racer="Wyvernia",
    hero="Ulfhild",
    signature="Thessaly",
    list_title="Quokkary",
    list_entry="zyzzyvas",
    stage_title="Jabberwalk",
    stage_hint="Mind the frumious gap.",
    draft_title="Halfbakery",
)
LOGO = png()


def encoded(file):
    return base64.b64encode(file).decode()


class FullLife:
    """`api` is the player, who ends as an owner and a club's leader. `ids` are real ones."""

    def __init__(self, new_client, clock, mailbox, open_socket, monkeypatch):
        monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))
        self._new_client, self._clock, self.mailbox = new_client, clock, mailbox
        self.api, self.friend = new_client(), as_member(new_client(), "Bobbin")
        self.owner, self.ids = as_owner(new_client()), SimpleNamespace()
        dispatch.perform(seeding.request([], keep_chosen=True))
        self._grow_up()
        self._play()
        self._make()
        self._challenge()
        self._lead()
        self._be_moderated()
        self._own()
        sweep.run_jobs()
        self._race(open_socket)
        self._leave_notes_for_the_sweep()

    def _grow_up(self):
        """Start in a teacher's club, get an account there, and bring a second guest to it."""
        self.school = Club(self._new_client)
        api = self.school.join(TYPED.in_club, self.api)
        self.id = api.player_id
        ok(self.school.add_password(api, TYPED.former_nickname), 201)
        self.as_pupil = ok(api.get("/api/me/export"))["records"]
        self.classmate = self.school.join("Cy")
        ok(self.school.add_password(self.classmate, "Cyril"), 201)
        Contest(self.school).sprint(api, self._clock, 3)
        ok(self.school.leader.post(f"{api.member}/login-code"), 201)
        ok(api.patch("/api/me", json={"email": TYPED.address, "current_password": PASSWORD}))
        ok(api.post("/api/auth/verify", json={"token": self.mailbox.token(TYPED.address)}))
        ok(api.patch("/api/me", json={"nickname": TYPED.nickname}))
        empires.found(api, house="owlmoor")
        ok(empires.act(api, empires.realm_of(api)["actions"][0]))

        guest = self._new_client()
        ok(empires.act(guest, empires.found(guest, house="foxglen")["actions"][0]))
        self.guest_id = ok(guest.get("/api/me"))["id"]
        signed = duels.typed(guest, self._clock, name=TYPED.typist)
        ok(guest.post(f"{duels.API}/{signed['id']}/name", json={"name": TYPED.signature}))
        ok(log_in(guest, TYPED.address))

    def _play(self):
        api, clock, ids = self.api, self._clock, self.ids
        ids.typing = ok(typer.send(api, typer.start(api, TYPED.typist).shoot(3), clock), 201)["id"]
        daily = {"player_name": TYPED.typist, "level": 2, "daily": True}
        ok(api.post(f"{typer.API}/runs", json=daily), 201)
        ticket = hopper.start(api)
        ok(hopper.finish(api, clock, ticket, sharing.to_the_end(ticket)))
        ids.hop = ticket["id"]
        hopper.clear(api, clock)
        delving.win(api)
        ids.delve = dungeon.start(api, TYPED.hero)["id"]
        empires.found(self.friend)
        ids.alliance = empires.ally(self.friend, api)

    def _make(self):
        api, clock, ids = self.api, self._clock, self.ids
        words = {"title": TYPED.list_title, "text": f"{TYPED.list_entry}\notter\nheron"}
        ids.list = ok(api.post(f"{typer.API}/lists", json=words), 201)["id"]
        ids.draft = sharing.draft(api, title=TYPED.draft_title).rpartition("/")[2]
        self.stage = sharing.publish(
            api, clock, sharing.hops(), title=TYPED.stage_title, hint=TYPED.stage_hint
        )
        self.friends_stage = sharing.publish(self.friend, clock)
        pit = sharing.publish(api, clock, [[60, 2], [20, 6]], title="Pit", ground=sharing.PIT)
        sharing.play(self.friend, clock, pit["address"])
        for player, stage in ((api, self.friends_stage), (self.friend, self.stage)):
            sharing.play(player, clock, stage["address"], sharing.hops(20))
            for act in ("favourite", "report"):
                ok(player.post(f"/api/creations/{stage['id']}/{act}", json={}))
        ok(api.patch(f"/api/creations/{self.stage['id']}", json={"listed": True}))

    def _challenge(self):
        self.ids.duel = (own := duels.send(self.api, "cybertyper", self.ids.typing))["id"]
        duels.answer(self.friend, self._clock, own, 2)
        friends = duels.typed(self.friend, self._clock, name="Bob")
        duels.answer(self.api, self._clock, friends, 2)
        self.ids.friends_duel = friends["id"]

    def _lead(self):
        """Open a club that nobody else joins, so that it goes with its leader."""
        made = ok(self.api.post("/api/clubs", json={"name": TYPED.own_club}), 201)
        self.ids.club, club = made["id"], f"/api/clubs/{made['id']}"
        form = {"kind": "cybertyper.sprint", "zone": "UTC", "ends": local(hours=2)}
        ok(self.api.post(f"{club}/contests", json=form), 201)
        ok(self.api.post(f"{club}/shelf", json={"creation": self.ids.list}))
        ok(self.api.post(f"{club}/race", json={}))

    def _be_moderated(self):
        for player, about, target in [
            (self.api, "nickname", "Bobbin"),
            (self.friend, "nickname", TYPED.nickname),
            (self.friend, "typed_name", self.ids.typing),
        ]:
            ok(player.post("/api/reports", json={"about": about, "target": target}))
        hiding = f"{CONSOLE}/reports/{self.ids.list}"
        ok(self.owner.post(f"{hiding}/hide", json={"reason": "Looking."}))
        ok(self.owner.post(f"{hiding}/unhide"))
        ok(self.owner.post(f"{CONSOLE}/players/{self.id}/ban", json={"reason": "Rude."}))
        ok(self.owner.delete(f"{CONSOLE}/players/{self.id}/ban"))
        results.set_status(self.ids.hop, "held")

    def _own(self):
        roles.grant(TYPED.nickname, "owner")
        api = self.api
        ok(api.post(f"{CONSOLE}/login", json={"password": PASSWORD}))
        ok(api.post(f"{CONSOLE}/featured", json={"link": self.stage["id"]}))
        self.logo = ok(api.patch(f"{CONSOLE}/arcade", json={"logo": encoded(LOGO)}))["arcade"][
            "logo"
        ]
        words = [{"name": "words.txt", "data": encoded(b"cat\nbadger\nhippopotamus")}]
        ok(api.post(f"{CONSOLE}/content", json={"files": words}))
        change = {"email": TYPED.next_address, "current_password": PASSWORD}
        ok(api.patch("/api/me", json=change, headers={"Idempotency-Key": "k"}))

    def _leave_notes_for_the_sweep(self):
        ok((guest := self._new_client()).post("/api/auth/guest"))
        ok(log_in(guest, TYPED.address))
        ok(as_member(self._new_client(), "Leaver").delete("/api/me"))
        # Only a failure leaves one of these.
        mysql.execute("INSERT INTO creation_deletions VALUES ('gone', %s, 'item')", lists.KIND.id)

    def _race(self, open_socket):
        body = {"player_name": TYPED.racer, "level": 1}
        self.ids.race = ok(self.api.post(f"{typer.API}/races", json=body), 201)["id"]
        ok(self.friend.post(f"{typer.API}/races/{self.ids.race}/join", json={"player_name": "Bob"}))
        open_socket(ticket_for(self.api, f"race:{self.ids.race}")).drain()
        ticket_for(self.api, f"race:{self.ids.race}")
