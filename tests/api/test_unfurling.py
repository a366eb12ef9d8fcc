from contextlib import closing
from html.parser import HTMLParser

import pytest

from arcade_ops.rehearsal.router import Router
from arcade_ops.rehearsal.template import resources
from arcade_ops.toolchain import website
from chalicelib import catalog
from chalicelib.operations import creations, moderation
from chalicelib.unfurling.cards import ARCADE
from tests.support import duels, typer
from tests.support import hopper_sharing as sharing
from tests.support.checks import ok
from tests.support.doodles import as_member

SLACK = "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)"
CRAWLERS = [
    SLACK,
    "WhatsApp/2.23.20.0 A",
    "Viber",
    "TelegramBot (like TwitterBot)",
    "Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)",
    "Mozilla/5.0 (Windows NT 6.1; WOW64) SkypeUriPreview Preview/0.5",
    "Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0",
]
BROWSERS = [
    "Mozilla/5.0 (Linux; Android 13; CUBOT KingKong 9) Chrome/120.0.0.0 Mobile Safari/537.36",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) Mobile/15E148 [FBAN/FBIOS]",
]
MARKUP = "\"><script>'&amp;'"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.text, self.tags, self.og = text, set(), {}
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if name := dict(attributes).get("property"):
            self.og[name.removeprefix("og:")] = dict(attributes)["content"]


def crawl(api, path):
    reply = api.get(path, headers={"User-Agent": SLACK})
    assert (reply.status_code, reply.headers["content-type"]) == (200, "text/html; charset=utf-8")
    return Page(reply.text)


@pytest.fixture
def ada(new_client, clock):
    return as_member(new_client(), "Ada")


def test_each_link_has_its_own_title_and_a_picture_with_players_text_escaped(
    ada, api, arcade, clock
):
    stage = sharing.publish(ada, clock, title=MARKUP)
    words = ok(ada.post(f"{typer.API}/lists", json={"title": MARKUP, "text": "hush"}), 201)
    duel = duels.typed(api, clock, name='"><i>Zed')
    dare = f'"><i>Zed challenges you: beat {duel["mark"]}'
    expected = {
        f"/platformer/stage/{stage['id']}": (MARKUP, "platformer"),
        f"/cybertyper/list/{words['id']}": (MARKUP, "cybertyper"),
        "/cybertyper/list/lesson-2": ("Home row", "cybertyper"),
        f"/cybertyper/duel/{duel['id']}": (dare, "cybertyper"),
        "/players/Ada": ("Ada at Lambda Arcade", "arcade"),
        "/dungeon/daily": ("Dungeon Escape", "dungeon"),
    }
    for path, (title, picture) in expected.items():
        page = crawl(api, path)
        assert page.og["title"] == title
        assert page.og.get("url") == (None if "daily" in path else arcade + path)
        assert page.og["image"] == f"{arcade}/cards/{picture}.jpg"
        assert "noindex" in page.text
        assert not page.tags & {"script", "i"}
        assert "hush" not in page.text


def test_what_a_stranger_may_not_see_looks_like_what_never_was(ada, api, clock):
    def card(path):
        return crawl(ada, path).text  # even with its author's cookie

    stage = sharing.publish(ada, clock, title="Secret Garden")
    duel = duels.send(ada, "platformer", sharing.play(ada, clock, stage["address"])["id"])
    links = [f"/platformer/stage/{stage['id']}", f"/platformer/duel/{duel['id']}"]
    assert "Secret" not in crawl(api, links[1]).text
    ok(ada.patch(f"/api/creations/{stage['id']}", json={"listed": True}))
    assert "Secret Garden" in crawl(api, links[1]).og["description"]
    never = [card("/platformer/stage/x"), card("/platformer/duel/x")]
    assert card(f"/platformer/stage/{sharing.draft(ada).rpartition('/')[2]}") == never[0]
    creations.hide(stage["id"], "Rude")
    assert list(map(card, links)) == never
    creations.unhide(stage["id"])
    moderation.ban("Ada", True)
    assert list(map(card, links)) == never
    assert card("/players/Ada") == card("/players/Nobody")


@pytest.fixture
def route():
    code = resources("edge")["Router"]["Properties"]["FunctionCode"]
    with closing(Router()) as router:
        yield lambda path, headers: router.route(code, path, headers, "203.0.113.7")


def test_both_front_doors_tell_crawlers_from_players(api, route):
    cases = [(agent, "/players/x", agent in CRAWLERS) for agent in CRAWLERS + BROWSERS]
    cases += [
        (SLACK, path, False) for path in ("/players/x?app=1", "/?app=1", "/a/b/c/d", "/cards/x.jpg")
    ]
    for agent, path, unfurls in cases:
        routed = route(path, {"User-Agent": agent})
        assert (routed.origin, routed.uri == "/api/unfurl/players/x") == (
            ("api", True) if unfurls else (None, False)
        ), (agent, path)
        assert ("og:image" in api.get(path, headers={"User-Agent": agent}).text) == unfurls
    assert route("/api/hall", {"User-Agent": SLACK}).uri == "/api/hall"


def test_a_front_page_is_previewed_for_chats_and_is_itself_for_search_engines(api, route):
    google = {"User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1)"}
    for path, section, title in [
        ("/", "-", "Lambda Arcade"),
        ("/dungeon", "dungeon", "Dungeon Escape"),
    ]:
        assert route(path, {"User-Agent": SLACK}).uri == f"/api/unfurl/{section}/-"
        assert crawl(api, path).og["title"] == title
        assert route(path, google).uri == "/index.html"
        assert 'id="root"' in api.get(path, headers=google).text


def test_the_router_asks_api_gateway_for_the_logo_as_bytes(route):
    sent = {"Accept": "image/avif,*/*"}
    assert route("/api/arcade/logo/1", sent).headers["accept"] == "image/png"
    assert route("/api/arcade", sent).headers["accept"] == sent["Accept"]


def test_every_picture_is_in_the_site():
    for previews in (ARCADE, *(game.previews for game in catalog.GAMES if game.previews)):
        assert (website.folder() / f"public{previews.picture}").read_bytes()[:2] == b"\xff\xd8"
