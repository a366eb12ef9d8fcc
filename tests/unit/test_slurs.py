import codecs
import importlib
import pkgutil
import random

import pytest
from faker.providers import person

from chalicelib.accounts import nicknames, slurs
from chalicelib.problems import Problem


def plain(*lists):
    return codecs.decode(" ".join(lists), "rot13").split()


def refused(name):
    try:
        nicknames.refuse_slurs(name, field="name")
    except Problem:
        return True
    return False


@pytest.mark.parametrize("word", plain(slurs.ANYWHERE, slurs.AT_AN_END, slurs.ALONE))
def test_a_listed_word_is_found_in_its_usual_disguises(word):
    disguises = [
        word.upper(),
        f"Big{word.title()}",
        f"x_{word}_7",
        f"xx{word}xx",
        f"{word}s99",
        f"VanDyke {word}",
        "_".join(word),
        f"{word[:2]} {word[2:]}",
        word + word[-1],
        word.replace("i", "1").replace("o", "0"),
        word.replace("a", "а").replace("e", "é"),
        "".join(c.upper() if index % 2 else c for index, c in enumerate(word)),
    ]
    assert [name for name in disguises if not refused(name)] == []


@pytest.mark.parametrize("word", plain(slurs.ANYWHERE, slurs.AT_AN_END))
def test_an_unmistakable_word_is_found_inside_another(word):
    disguises = [f"big{word}", f"{word}boy"]
    if word not in plain(slurs.AT_AN_END):
        disguises += [f"my{word}boy", f"{word.upper()}boy", f"{word[:2]}_{word[2:]}ing"]
    assert [name for name in disguises if not refused(name)] == []


def test_harmless_names_pass():
    names = """Scunthorpe, Raccoon, Nigeria, Pakistan, Therapist, Spicy, Grapes, Japan, Ann_480,
        Yuki_Kenji, YukiKenji, yukikenji, Kiki Keen, VanDyke, Dick van Dyke, Koenig Garcia,
        Toni G. Garcia, Mohit Lerner, Henrik K Kim, Jaap, Wang, Yury, Guido"""
    assert [name for name in names.split(",") if refused(name.strip())] == []


@pytest.fixture(scope="module")
def names_by_country():
    """Faker's given names and surnames, for each of its locales."""

    def names(provider):
        lists = (
            getattr(provider, attribute)
            for attribute in dir(provider)
            if attribute.startswith(("first_name", "last_name", "first_roman", "last_roman"))
        )
        listed = (n for each in lists if isinstance(each, tuple | list | dict) for n in each)
        return sorted({name for name in listed if isinstance(name, str)})

    locales = [module.name for module in pkgutil.iter_modules(person.__path__)]
    return [names(importlib.import_module(f"{person.__name__}.{n}").Provider) for n in locales]


def test_a_real_name_is_refused_only_if_it_is_spelled_as_a_listed_word(names_by_country):
    names = {name for country in names_by_country for name in country}
    assert len(names) > 50_000
    assert set(filter(refused, names)) == {"Аво", *plain("Xvxr Anmv")}


def test_two_real_names_are_hardly_ever_refused_together(names_by_country):
    dice = random.Random(1)
    pairs = [dice.choices(dice.choice(names_by_country), k=2) for _ in range(20_000)]
    by_chance = [
        pair
        for pair in pairs
        if refused(dice.choice([" ", "_", ""]).join(pair)) and not any(map(refused, pair))
    ]
    assert len(by_chance) <= 1, by_chance
