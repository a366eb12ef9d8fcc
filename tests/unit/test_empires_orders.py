"""Labours that repeat, and the queue."""

from chalicelib.games.empires.rules import parties, time_passing, tuning
from chalicelib.games.empires.rules.content import NOTHING, Goods
from tests.support.empires import Loaded, refusal
from tests.support.empires_content import BRICKS, COST, PLENTY, building, having, poor, rich


def departures(reign):
    return [(each.subject, each.at // 1000) for each in reign.ledger if each.kind == "started"]


def working(reign):
    return {labour.resource for labour in reign.realm.labours}


def test_a_labour_repeats_until_stopped_and_then_finishes_its_round():
    reign = poor()
    reign.keep_at("peasants")
    reign.wait(100)
    assert (reign.holdings, reign.realm.unread) == (Goods(peasants=12), [])
    reign.stop("peasants")
    reign.wait(1000)
    assert (reign.holdings, working(reign)) == (Goods(peasants=16), set())


def test_moving_a_gang_keeps_its_round_and_earns_no_other():
    reign = poor()
    reign.keep_at("peasants")
    reign.wait(29)
    for resource in ("coins", "peasants", "scrolls"):
        reign.stop("peasants")
        reign.keep_at(resource)
    assert refusal(reign.labour, "coins") == "already_running"
    reign.wait(30)
    assert reign.holdings == Goods(scrolls=2)


def test_the_gang_that_moves_is_the_one_named_or_else_the_longest_at_work():
    reign = having(gangs=1)
    for resource in ("coins", "peasants", "scrolls"):
        reign.keep_at(resource)
    assert working(reign) == {"peasants", "scrolls"}
    reign.keep_at("coins", instead_of="scrolls")
    assert working(reign) == {"peasants", "coins"}


def test_a_gang_does_not_outlast_its_building():
    reign = having(gangs=1)
    reign.labour("scrolls")
    reign.keep_at("peasants")
    reign.pull_down("hall")
    assert working(reign) == {"peasants"}
    reign.keep_at("scrolls")
    reign.wait(300)
    assert reign.holdings == PLENTY + -BRICKS + Goods(scrolls=20)


def test_rounds_are_paid_at_the_rate_of_the_land_in_which_they_end():
    reign = rich(adventures=1)
    reign.wait(20)
    reign.keep_at("scrolls")
    reign.wait(45)
    reign.complete(1)  # at 95 s, after rounds at 50 and 80
    before = reign.holdings.scrolls
    assert before == PLENTY.scrolls - 2 + 2 * 2
    reign.wait(135)  # rounds at 110 and 230
    assert reign.holdings.scrolls == before + 2 * 4


def test_an_order_pays_only_as_it_sets_out_which_is_as_soon_as_it_can():
    reign = poor(start=Goods(0, 200, 4))
    reign.keep_at("peasants")
    for id in ("easy-5", "easy-4"):
        reign.enqueue(id)
    assert time_passing.next_change_at(reign.realm, reign.world, 0) == 30_000
    reign.wait(29.999)
    assert (departures(reign), reign.holdings) == ([], Goods(0, 200, 4))
    reign.wait(40)
    assert departures(reign) == [("easy-5", 30), ("easy-4", 60)]
    assert (reign.holdings, reign.realm.queue) == (NOTHING, [])


def test_two_sources_of_one_resource_both_count_towards_an_order():
    reign = poor([building("farm", {"peasants_a_minute": 3})], start=Goods(0, 310, 6))
    reign.build("farm")
    reign.wait(10)
    reign.keep_at("peasants")  # 4 at 40 s, 3 at 60 s, 4 at 70 s, 4 at 100 s
    for number in (3, 4, 5):
        reign.enqueue(f"easy-{number}")
    reign.wait(110)
    assert [at for _, at in departures(reign)] == [40, 70, 100]


def test_an_order_that_nothing_will_pay_for_waits_and_costs_nothing_to_cancel():
    reign = poor([building("farm", {"peasants_a_minute": 1})], start=BRICKS)
    reign.build("farm")
    reign.enqueue("easy-0")
    assert time_passing.next_change_at(reign.realm, reign.world, 0) is None
    reign.wait(10**8)
    reign.order(parties.cancel, "easy-0")
    assert (departures(reign), reign.realm.queue, reign.holdings) == ([], [], Goods(600))


def test_the_queue_has_few_places_and_takes_an_adventure_once():
    reign = poor()
    for number in (0, 1, 2, 3, 4, 0):
        reign.enqueue(f"easy-{number}")
    assert refusal(reign.enqueue, "easy-5") == "queue_full"
    assert refusal(reign.enqueue, "medium-0") == "other_level"
    done = rich()
    done.complete(1)
    assert refusal(done.enqueue, "easy-0") == "already_complete"


def test_a_retry_leaves_as_the_failure_returns_and_ends_with_success():
    reign = rich()
    reign.start(reign.open[0], Loaded(succeeds=False))
    assert refusal(reign.enqueue, "easy-0") == "already_running"
    reign.enqueue("easy-0", retry=True)
    reign.wait(3600)
    tries = reign.realm.sites["easy-0"].attempts
    assert departures(reign) == [("easy-0", 30 * n) for n in range(tries)]
    assert (reign.realm.sites["easy-0"].complete, reign.realm.queue) == (True, [])


def test_a_retry_can_be_taken_back_while_its_party_is_out():
    reign = rich()
    reign.start(reign.open[0], Loaded(succeeds=False))
    reign.enqueue("easy-0", retry=True)
    reign.enqueue("easy-0", retry=False)
    reign.wait(3600)
    assert len(departures(reign)) == 1


def test_an_order_is_tried_only_so_often(monkeypatch):
    monkeypatch.setattr(parties, "SealedDice", lambda _: Loaded(succeeds=False))
    reign = rich()
    reign.enqueue("easy-0", retry=True)
    reign.enqueue("easy-1")
    reign.wait(10**6)
    assert (reign.holdings, reign.realm.queue) == (PLENTY + -COST * (tuning.MOST_TRIES + 1), [])


def test_an_order_waits_for_a_captain():
    reign = rich(edicts=["captains"])
    for number in range(5):
        reign.enqueue(f"easy-{number}")
    reign.wait(31)
    assert [at for _, at in departures(reign)] == [0, 0, 0, 0, 30]


def test_the_dice_of_an_order_deliver_the_chance_at_every_attempt():
    attempts = []
    for _ in range(300):
        reign = rich(adventures=2)
        reign.dice.state = len(attempts)
        reign.enqueue("easy-0", retry=True)
        reign.wait(3600)
        attempts.append(reign.realm.sites["easy-0"].attempts)
    assert 120 < attempts.count(1) < 180
    assert 50 < attempts.count(2) < 100


def test_a_clock_that_steps_back_pays_nothing_twice():
    steady, skewed = having(coins_a_minute=1), having(coins_a_minute=1)
    for reign, waits in ((steady, [200]), (skewed, [61, -2, 60, -40, 121])):
        for seconds in waits:
            reign.keep_at("scrolls")
            reign.wait(seconds)
    assert skewed.holdings == steady.holdings == PLENTY + -BRICKS + Goods(0, 30, 12)
