from chalicelib.accounts.callers import Caller, CallerOrNewGuest
from chalicelib.games.empires import alliance_models, alliances, merging, models, records, service
from chalicelib.games.empires.capital_models import (
    Construction,
    Decision,
    LabourOrder,
    NewReign,
    QueueOrder,
    Story,
)
from chalicelib.games.empires.models import RealmView
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/empires", tag="Game of Empires")
JOININGS = Limit("alliances joined", times=120, seconds=3600)


@routes.get("/realm")
def read_realm(player: Caller) -> RealmView:
    """The realm, after all that has come due."""
    return service.look(player)


@routes.post("/realm", status=201, on_repeat="run")
def found_realm(player: CallerOrNewGuest, body: models.NewRealm) -> RealmView:
    """Found a realm. A player who has one already gets that one, unchanged."""
    return service.enter(player, body)


@routes.get("/realms")
def list_realms(player: Caller) -> models.RealmOptions:
    """The caller's realm, and any that they founded as a guest and that are set aside."""
    return merging.options(player)


@routes.post("/realms/choice", on_repeat=read_realm)
def choose_realm(player: Caller, body: models.RealmChoice) -> RealmView:
    """Go on with one realm, and give others up for good. Their renown stays on record."""
    return merging.choose(player, body)


@routes.post("/skills")
def add_skills(player: Caller, body: models.SkillsToAdd, key: IdempotencyKey) -> RealmView:
    """Spend skill points."""
    return service.train(player, body, key)


@routes.post("/actions/{action_id}/start")
def start_action(player: Caller, action_id: str, key: IdempotencyKey) -> RealmView:
    """Commit the adventure's cost and start its timer."""
    return service.start(player, action_id, key)


@routes.post("/actions/{action_id}/speed-up")
def speed_up_action(
    player: Caller, action_id: str, body: models.SpeedUp, key: IdempotencyKey
) -> RealmView:
    """Pay for the seconds that remain, and learn the outcome now."""
    return service.speed_up(player, action_id, body, key)


@routes.post("/actions/{action_id}/queue")
def queue_action(
    player: Caller, action_id: str, body: QueueOrder, key: IdempotencyKey
) -> RealmView:
    """Have it set out, and pay, as soon as it is affordable. Sent again, this changes `retry`."""
    return service.enqueue(player, action_id, body, key)


@routes.delete("/actions/{action_id}/queue")
def unqueue_action(player: Caller, action_id: str, key: IdempotencyKey) -> RealmView:
    """Take it out of the queue. A party that has left goes on."""
    return service.dequeue(player, action_id, key)


@routes.post("/labours/{labour_id}/start")
def start_labour(
    player: Caller, labour_id: str, body: LabourOrder, key: IdempotencyKey
) -> RealmView:
    """Begin free work that yields one resource. It cannot fail or be hurried."""
    return service.labour(player, labour_id, body, key)


@routes.post("/labours/{labour_id}/stop")
def stop_labour(player: Caller, labour_id: str, key: IdempotencyKey) -> RealmView:
    """Let the round in hand be the last."""
    return service.stop_labour(player, labour_id, key)


@routes.post("/buildings/{building_id}/build")
def raise_building(
    player: Caller, building_id: str, body: Construction, key: IdempotencyKey
) -> RealmView:
    """Pay for its next level, which takes effect at once."""
    return service.build(player, building_id, body, key)


@routes.delete("/buildings/{building_id}")
def pull_down_building(player: Caller, building_id: str, key: IdempotencyKey) -> RealmView:
    """Free its plot. Nothing is refunded."""
    return service.pull_down(player, building_id, key)


@routes.post("/stores/empty")
def empty_stores(player: Caller, key: IdempotencyKey) -> RealmView:
    """Put off `stores_full_at`, as any other order does."""
    return service.empty_stores(player, key)


@routes.post("/dilemmas/{dilemma_id}/answer")
def answer_dilemma(
    player: Caller, dilemma_id: str, body: Decision, key: IdempotencyKey
) -> RealmView:
    """Decide a matter that is waiting."""
    return service.decide(player, dilemma_id, body, key)


@routes.post("/market")
def buy_at_market(player: Caller, body: models.Purchase, key: IdempotencyKey) -> RealmView:
    """Buy peasants or scrolls, at the prices in the realm's `market`."""
    return service.buy(player, body, key)


@routes.post("/news/read", on_repeat=read_realm)
def mark_news_read(player: Caller, body: models.ReadUpTo) -> RealmView:
    """Take the entries up to this number out of `news`."""
    return service.mark_read(player, body.through)


@routes.post("/reign")
def begin_new_reign(player: Caller, body: NewReign, key: IdempotencyKey) -> RealmView:
    """After winning, start again on a new map with the current content, under any edicts."""
    return service.new_reign(player, body, key)


@routes.get("/story")
def read_story(player: Caller) -> Story:
    """The turning points of this reign."""
    return records.story(player)


@routes.get("/chronicle")
def read_chronicle(player: Caller, query: models.ChronicleQuery) -> models.Chronicle:
    """The ledger. Its changes add up to the realm's resources, skills and points."""
    return records.chronicle(player, query)


@routes.get("/houses")
def rank_houses() -> models.HouseStandings:
    """The renown of the 1,000 most renowned players, added up by House."""
    return records.house_standings()


@routes.get("/alliance")
def read_alliance(player: Caller) -> alliance_models.AllianceReply:
    """The caller's alliance, if any: who is online, their parties, and the raid."""
    return alliances.look(player)


@routes.post("/alliance", limit=JOININGS, on_repeat=read_alliance)
def join_alliance(
    player: Caller, body: alliance_models.JoinAlliance
) -> alliance_models.AllianceReply:
    """Found an alliance, or join one by its id."""
    return alliances.join(player, body.id)


@routes.delete("/alliance", on_repeat=read_alliance)
def leave_alliance(player: Caller) -> alliance_models.AllianceReply:
    """Leave it, unless pledged to a raid."""
    return alliances.leave(player)


@routes.delete("/alliance/members/{member_id}", on_repeat=read_alliance)
def remove_ally(player: Caller, member_id: str) -> alliance_models.AllianceReply:
    """As the founder, remove a member. Their stake in an unfilled raid is returned."""
    return alliances.remove_member(player, member_id)


@routes.get("/invitations/{alliance_id}")
def read_alliance_invitation(alliance_id: str) -> alliance_models.Invitation:
    """Whose alliance a link leads to."""
    return alliances.read_invitation(alliance_id)


@routes.post("/alliance/raid", on_repeat=read_alliance)
def call_raid(player: Caller, body: alliance_models.NewRaid) -> alliance_models.AllianceReply:
    """Call a raid, and commit the first stake."""
    return service.call_raid(player, body)


@routes.post("/alliance/raid/join", on_repeat=read_alliance)
def join_raid(player: Caller, body: alliance_models.JoinRaid) -> alliance_models.AllianceReply:
    """Commit a stake. The raid sets out when it is full."""
    return service.join_raid(player, body.number)


@routes.post("/alliance/raid/call-off", on_repeat=read_alliance)
def call_off_raid(player: Caller, body: alliance_models.JoinRaid) -> alliance_models.AllianceReply:
    """As its caller, call off a raid that has not filled. Every stake is returned."""
    return alliances.call_off_raid(player, body.number)


@routes.post("/alliance/wonder")
def give_to_wonder(
    player: Caller, body: alliance_models.Gift, key: IdempotencyKey
) -> alliance_models.AllianceReply:
    """Give resources, for good, to the stage of the wonder that is being built."""
    return service.give_to_wonder(player, body, key)
