"""What gets a request past each route's guards: a caller, real ids, and fields that work."""

from chalicelib.runs import results
from tests.support import delving, duels, empires, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import PASSWORD
from tests.support.checks import ok
from tests.support.contests import Contest, local
from tests.support.full_life import TYPED, encoded
from tests.support.staff import CONSOLE


class Insider:
    def __init__(self, life, clock):
        self._life, self._clock, self._club = life, clock, life.school
        api, ids, club = life.api, life.ids, life.school
        club.promote(api)
        ok(api.post(f"{club.url}/shelf", json={"creation": life.stage["id"]}))
        ok(api.post(f"{club.url}/race", json={}))
        realm, ally = empires.realm_of(api), empires.alliance_of(life.friend)["members"][1]
        self._ids = {
            "action_id": realm["actions"][1]["id"],
            "ally_id": ally["id"],
            "alliance_id": ids.alliance,
            "board_id": "cybertyper-classic",
            "building_id": realm["buildings"][0]["id"],
            "club_id": club.id,
            "code": life.stage["code"],
            "contest_id": Contest(club).id,
            "creation_id": life.stage["id"],
            "draft_id": ids.draft,
            "duel_id": ids.duel,
            "game": "cybertyper",
            "hash": life.logo.rpartition("/")[2],
            "item": life.stage["id"],
            "kind": "words",
            "labour_id": "coins",
            "list_id": ids.list,
            "member_id": life.classmate.member.rpartition("/")[2],
            "nickname": "Olive",
            "page": TYPED.nickname,
            "player_id": life.friend.player_id,
            "race_id": ids.race,
            "run_id": ids.hop,
            "section": "players",
            "stage_id": life.stage["id"],
            "thing_id": life.friends_stage["id"],
        }

    def prepare(self, label):
        """Return the caller, ids and fields for a route such as "POST /api/clubs"."""
        self._caller, self._own_ids = self._life.api, {}
        method, path = label.split()
        fields = self._for_console if path.startswith(CONSOLE) else self._for_players
        good = self._for_runs(path) or fields(method, path.partition("api/")[2]) or {}
        return self._caller, self._ids | self._own_ids, good

    def _for_runs(self, path):
        api, friend, ids, clock = self._life.api, self._life.friend, self._own_ids, self._clock
        if path.startswith(f"{sharing.API}/duels"):
            sharing.play(friend, clock, self._life.stage["address"])
            ids["duel_id"] = duels.send(friend, "platformer")["id"]
            if path.endswith("/runs"):
                return {"rules_versions": list(sharing.VERSIONS)}
        elif path.startswith("/api/dungeon/duels"):
            delving.win(friend)
            ids["duel_id"] = duels.send(friend, "dungeon")["id"]
        elif path.startswith(f"{sharing.API}/clubs"):
            ids["contest_id"] = Contest(self._club, kind="platformer.time").id
        elif path.endswith("/lean/moves"):
            ids["run_id"] = self._life.ids.delve
            return {"version": 0, "move": "become:mage"}
        elif path.endswith("/proof") or path.endswith("/publish"):
            sharing.play(api, clock, f"{sharing.API}/drafts/{self._ids['draft_id']}")
        if path.endswith("/finish"):
            address = path.partition("/runs")[0].format(**self._ids | ids)
            ticket = sharing.start(api, address, rules_versions=list(sharing.VERSIONS))
            ids["run_id"] = ticket["id"]
            clock.advance(minutes=1)
            return {"inputs": sharing.to_the_end(ticket)}
        return None

    def _for_players(self, method, path):
        life, club, ids = self._life, self._club, self._own_ids
        api = life.api
        match method, *path.split("/"):
            case _, "auth", "link":
                return {"token": life.mailbox.token(TYPED.next_address), "purpose": "verify"}
            case _, "notices":
                return {"through": 1}
            case _, "races", _, "settings":
                return {"mode": "sprint", "seconds": 30}
            case _, "races", _, "remove":
                body = {"player_name": "Sir", "level": 1, "host": True}
                ids["race_id"] = ok(api.post(f"{typer.API}/races", json=body), 201)["id"]
                joining = f"{typer.API}/races/{ids['race_id']}/join"
                ok(life.friend.post(joining, json={"player_name": "Bob"}))
                return {"name": "Bob"}
            case "POST", "lists", *rest:
                return {"text": "cat\ndog", "file": None} | ({} if rest else {"title": "Pets"})
            case "POST", "platformer", "drafts":
                return {"text": sharing.text()}
            case "PATCH", "platformer", "drafts", _:
                return {"text": sharing.text(), "revision": 1}
            case _, "empires", *rest:
                return self._for_empires(rest)
            case "GET", "creations":
                return {"kind": ok(api.get(f"/api/creations/{life.stage['id']}"))["kind"]}
            case "PATCH", "creations", _:
                return {"listed": False}
            case _, "creations", _, "favourite" | "report":
                ids["creation_id"] = life.friends_stage["id"]
            case "POST", "clubs":
                return {"name": "Owls"}
            case _, "clubs", "preview" | "join":
                self._caller = life.friend
                return {"code": club.code}
            case _, "clubs", "login":
                self._caller = life.friend
                given = ok(api.post(f"{life.classmate.member}/login-code"), 201)
                return {"code": given["code"], "password": PASSWORD}
            case _, "clubs", _, "account":
                self._caller = club.join("Newcomer")
                return {"nickname": "Newcomer", "password": PASSWORD}
            case "POST", "clubs", _, "shelf":
                return {"creation": life.ids.list}
            case "POST", "clubs", _, "contests":
                form = {"kind": "cybertyper.sprint", "zone": "UTC", "ends": local(hours=2)}
                return form | {"starts": None, "settings": {}, "title": "Cup"}
            case _, "clubs", _, "contests", _, "entry":
                ids["contest_id"] = Contest(club, kind="empires.renown").id
            case "POST", "duels":
                return {"game": "cybertyper", "run": life.ids.typing}
            case _, "duels", "seen":
                return {"through": self._clock.now.isoformat()}
            case _, "duels", _, "name":
                return {"name": "Zed"}
            case _, "duels", _, "accept":
                ids["duel_id"], self._caller = duels.send(api, "empires")["id"], life.friend
            case _, "reports":
                return {"about": "nickname", "target": "Olive"}
        return None

    def _for_empires(self, path):
        api, ids = self._life.api, self._own_ids
        match path:
            case "realms", "choice":
                kept, *others = (
                    each["id"] for each in ok(api.get("/api/empires/realms"))["realms"]
                )
                return {"keep": kept, "give_up": others}
            case "dilemmas", *_:
                self._clock.advance(hours=12)
                waiting = empires.realm_of(api)["dilemmas"]
                ids["dilemma_id"] = waiting[0]["id"] if waiting else 1
                return {"answer": 1}
            case "alliance", "members", _:
                ids["member_id"], self._caller = self._ids["ally_id"], self._life.friend
            case "alliance", "raid", _:
                ok(empires.call_raid(api))
                return {"number": 1}
            case "alliance", "wonder":
                return {"stage": 1, "coins": 5}
        return None

    def _for_console(self, method, path):
        api = self._life.api
        match method, *path.split("/")[1:]:
            case _, "players", _, "reset-link":
                self._own_ids["player_id"] = self._life.classmate.player_id
            case _, "reports", _, "hide":
                return {"reason": "Rude."}
            case _, "reports", _, "rename":
                return {"name": "Kinder"}
            case _, "reports", _, "unhide":
                hiding = f"{CONSOLE}/reports/{self._ids['thing_id']}/hide"
                ok(api.post(hiding, json={"reason": "Rude."}))
            case _, "held", *_:
                results.set_status(self._ids["run_id"], "held")
            case "POST", "featured":
                ok(api.delete(f"{CONSOLE}/featured/{self._ids['creation_id']}"))
                return {"link": self._ids["creation_id"]}
            case "POST", "content", _, "back":
                words = ok(api.get(f"{CONSOLE}/content"))["kinds"][0]
                return {"seen": words["version"], "to": words["usual"]}
            case "POST", "content", *_:
                return {"files": [{"name": "words.txt", "data": encoded(b"dog")}]}
            case "POST", "staff":
                return {"nickname": "Bobbin"}
            case _, "login":
                return {"password": PASSWORD}
        return None
