import codecs

import pytest

from chalicelib.accounts import slurs


@pytest.mark.parametrize("word", codecs.decode(slurs.ANYWHERE + slurs.ALONE, "rot13").split())
def test_a_listed_word_is_found_in_its_usual_disguises(word):
    disguises = [word.upper(), f"Big{word.title()}", f"x_{word}_7", "_".join(word), word + word[-1]]
    assert all(map(slurs.found_in, [*disguises, word.replace("i", "1").replace("o", "0")]))


@pytest.mark.parametrize(
    "name",
    ["Scunthorpe", "Raccoon", "Nigeria", "Pakistan", "Therapist", "Spicy", "Grapes", "Japan"],
)
def test_harmless_names_pass(name):
    assert not slurs.found_in(name)
