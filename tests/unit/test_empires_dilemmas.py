from chalicelib.games.empires.rules import time_passing, tuning
from chalicelib.games.empires.rules.content import SKILLS
from tests.support.empires import refusal, world
from tests.support.empires_content import COST, PLENTY, PRIZE, answer, dilemma, rich

BETWEEN = tuning.DILEMMA_EVERY_MS / 1000
TEN = [dilemma(f"matter-{number}") for number in range(10)]


def test_thirty_are_shipped_with_chains_and_answers_for_each_skill():
    shipped = world().dilemmas
    sequels = [each for each in shipped.values() if each.follows]
    assert len(shipped) >= 30
    assert len(sequels) >= 5
    assert any(shipped[each.follows[0]].follows for each in sequels)
    assert {one.skill for each in shipped.values() for one in each.answers} == {None, *SKILLS}
    assert all(one.outcome for each in shipped.values() for one in each.answers)


def test_one_comes_with_every_third_success_and_one_with_time():
    reign = rich(dilemmas=TEN)
    reign.complete(2)
    assert reign.realm.dilemmas == []
    reign.complete(1)
    assert len(reign.realm.dilemmas) == 1
    reign.wait_for_news(at_most=10**6)
    assert (len(reign.realm.dilemmas), reign.now) == (2, tuning.DILEMMA_EVERY_MS)


def test_absence_loses_none_and_costs_nothing():
    away, present = rich(dilemmas=TEN), rich(dilemmas=TEN)
    for _ in range(8):
        present.wait(BETWEEN)
        present.decide(present.realm.dilemmas[0], 1)
    away.wait(8 * BETWEEN)
    assert (len(away.realm.dilemmas), away.holdings) == (tuning.DILEMMAS_AT_ONCE, PLENTY)
    assert time_passing.next_change_at(away.realm, away.world, away.now) is None
    while away.realm.dilemmas:
        away.decide(away.realm.dilemmas[0], 1)
    assert list(away.realm.answers) == list(present.realm.answers)


def test_an_answer_is_paid_for_given_once_and_lasts():
    dear, wise = answer(cost=PLENTY * 2), answer(COST, PRIZE, "wisdom", 3, chance=5)
    reign = rich(dilemmas=[dilemma("egg", answer(), dear, wise)])
    assert refusal(reign.decide, "egg", 1) == "not_waiting"
    reign.wait(BETWEEN)
    refusals = [refusal(reign.decide, "egg", number) for number in (0, 4, 2, 3)]
    assert refusals == ["invalid_field", "invalid_field", "cannot_afford", "not_open"]
    reign.train(wisdom=3)
    reign.decide("egg", 3)
    reign.wait(10 * BETWEEN)
    assert (reign.holdings, reign.realm.powers) == (PLENTY + -COST + PRIZE, {"chance": 5})
    assert [(each.kind, each.text) for each in reign.realm.unread] == [("decided", "It was so.")]
    assert refusal(reign.decide, "egg", 1) == "not_waiting"


def test_a_sequel_follows_its_own_answer_and_waits_for_its_land():
    chain = [
        dilemma("egg", answer(), answer()),
        dilemma("drake", follows=("egg", 1)),
        dilemma("collector", follows=("egg", 2), level="medium"),
        *(dilemma(f"coast-{number}", level="medium") for number in range(5)),
    ]
    for given, on_easy, first in ((1, ["drake"], "drake"), (2, [], "collector")):
        reign = rich(dilemmas=chain, adventures=1)
        reign.wait(9 * BETWEEN)
        reign.decide("egg", given)
        assert reign.realm.dilemmas == on_easy
        reign.complete(1)
        assert [id.partition("-")[0] for id in reign.realm.dilemmas] == [first, "coast", "coast"]


def test_none_comes_after_the_win_but_those_that_wait_can_be_answered():
    reign = rich(dilemmas=TEN, adventures=2)
    reign.win()
    reign.decide(*reign.realm.dilemmas, 1)
    reign.wait(10 * BETWEEN)
    assert (reign.realm.dilemmas, len(reign.realm.answers)) == ([], 1)
