"""What simulated players do together: clubs, challenges, making things, and moderating them."""

import asyncio
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count

from arcade_ops.bench import playing
from arcade_ops.bench.client import Client
from arcade_ops.bench.playing import HOPPER, TYPER
from chalicelib import clock
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.web.limits import CLASS_SIZE

WORDS = "otter\nheron\nbadger\nwillow\nthistle\n"
STAGE = "title: {}\nlook: meadow\nseconds: 60\n\n.@...ooo..........F.....\n" + "#" * 24


@dataclass
class Club:
    id: str
    code: str
    contest: str
    seats_taken: int = 1


@dataclass
class Community:
    """The links that players pass to one another. Each method is one player's turn."""

    clubs: list[Club] = field(default_factory=list)
    opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while a club is opened, so that those who arrive meanwhile join it."""
    club_of: dict[str, Club] = field(default_factory=dict)
    duels: dict[str, str] = field(default_factory=dict)
    """The sender of each challenge."""
    stages: dict[str, str] = field(default_factory=dict)
    """The author of each published stage."""
    lists: list[str] = field(default_factory=list)
    met: set[tuple[str, str]] = field(default_factory=set)
    """Each player with each link that they have followed."""
    renamed: set[str] = field(default_factory=set)
    numbers: "count[int]" = field(default_factory=count)

    async def compete(self, me: Client) -> None:
        """Join a club or open one, and have a try at its contest."""
        club = self.club_of[me.id] = self.club_of.get(me.id) or await self._find_club(me)
        await me.think()
        path = f"{TYPER}/clubs/{club.id}/contests/{club.contest}/runs"
        ticket = await me.write(("contest try", club.contest, me.id), "POST", path)
        await playing.finish_typing(me, ticket)
        await me.ask("GET", f"/api/clubs/{club.id}/contests/{club.contest}")

    async def challenge(self, me: Client) -> None:
        """Send a challenge, and answer a friend's."""
        run = await playing.type_words(me)
        body = {"game": "cybertyper", "run": run}
        sent = await me.write(("challenge", run), "POST", "/api/duels", body)
        self.duels[sent["id"]] = me.id
        await me.think()
        if duel := self._new_to(me, self.duels):
            ticket = await me.ask("POST", f"{TYPER}/duels/{duel}/runs")
            await playing.finish_typing(me, ticket)
            me.record.writes["answer", duel, me.id] += 1

    async def make(self, me: Client) -> None:
        """Save a word list, publish a stage, and favourite and report a friend's."""
        title = f"Walk {next(self.numbers)}"
        body = {"title": title, "text": WORDS}
        saved = await me.write(("word list", title), "POST", f"{TYPER}/lists", body)
        self.lists.append(saved["id"])
        await me.think()
        await self._publish(me, f"Hill {next(self.numbers)}")
        await me.think()
        if stage := self._new_to(me, self.stages):
            for act in ("favourite", "report"):
                await me.write((act, stage, me.id), "POST", f"/api/creations/{stage}/{act}")

    async def rename(self, me: Client) -> None:
        """Take a new nickname, which a player may do only once in a month."""
        if me.id not in self.renamed:
            self.renamed.add(me.id)
            body = {"nickname": f"Renamed{next(self.numbers)}"}
            await me.write(("rename", me.id, body["nickname"]), "PATCH", "/api/me", body)
            await me.think()

    async def moderate(self, me: Client, bystander: str) -> None:
        """Read the reports, hide a word list, and ban someone and let them back."""
        await me.ask("GET", "/api/console/reports")
        if self.lists:
            path = f"/api/console/reports/{(id := self.lists.pop())}/hide"
            await me.write(("hiding", id), "POST", path, {"reason": "Rude."})
        path = f"/api/console/players/{bystander}/ban"
        reason = f"Reason {next(self.numbers)}."
        await me.think()
        await me.write(("ban", bystander, reason), "POST", path, {"reason": reason})
        await me.think()
        await me.write(("lifted ban", bystander), "DELETE", path)

    async def _find_club(self, me: Client) -> Club:
        async with self.opening:
            if not self.clubs or self.clubs[-1].seats_taken == CLASS_SIZE:
                return await self._open_club(me)
            (club := self.clubs[-1]).seats_taken += 1
        await me.write(("join", club.id, me.id), "POST", "/api/clubs/join", {"code": club.code})
        return club

    async def _open_club(self, me: Client) -> Club:
        name = f"Class {next(self.numbers)}"
        made = await me.write(("club", name), "POST", "/api/clubs", {"name": name})
        ends = f"{clock.now() + timedelta(hours=2):%Y-%m-%dT%H:%M}"
        form = {"kind": "cybertyper.classic", "settings": {"level": "3"}, "zone": "UTC"}
        path = f"/api/clubs/{made['id']}/contests"
        contest = await me.write(("contest", made["id"]), "POST", path, form | {"ends": ends})
        self.clubs.append(club := Club(made["id"], made["code"], contest["id"]))
        return club

    async def _publish(self, me: Client, title: str) -> None:
        text = STAGE.format(title)
        made = await me.write(("draft", text), "POST", f"{HOPPER}/drafts", {"text": text})
        draft = f"{HOPPER}/drafts/{made['id']}"
        ticket = await me.ask("POST", f"{draft}/runs", {"rules_versions": list(VERSIONS)})
        await playing.run_right(me, draft, ticket)
        stage = await me.write(("published stage", title), "POST", f"{draft}/publish")
        self.stages[stage["id"]] = me.id

    def _new_to(self, me: Client, links: dict[str, str]) -> str | None:
        """Return the latest link that someone else made and this player has not yet followed."""
        for link in reversed(links):
            if links[link] != me.id and (me.id, link) not in self.met:
                self.met.add((me.id, link))
                return link
        return None
