import subprocess
import sys

import pytest

from chalicelib.accounts import mail, nicknames
from chalicelib.problems import Problem


@pytest.mark.parametrize(
    "nickname",
    [
        *("Admin", "Admin1", "admin_", "_ADMIN_07", "1admin", "Adm1n", "AdmIn", "4dmin", "Adrnin"),
        *("TheAdmin", "adm1n_bob", "A_d_m_i_n", "SysAdmin", "Mod3rator2", "Guest123", "5ystem"),
    ],
)
def test_a_nickname_may_not_pass_for_the_arcade_itself(nickname):
    with pytest.raises(Problem, match="not allowed"):
        nicknames.checked(nickname)


@pytest.mark.parametrize("nickname", ["Padmini", "Badminton", "Systematic", "GuestStar", "Adam1"])
def test_a_nickname_may_hold_the_letters_of_a_reserved_one(nickname):
    assert nicknames.checked(nickname) == nickname


@pytest.mark.parametrize(
    ("given", "spellings"),
    [
        (" Ada@Example.COM ", ["ada@example.com"]),
        ("ada@Bücher.example", ["ada@xn--bcher-kva.example"]),
        ("ada@faß.example", ["ada@xn--fa-hia.example", "ada@fass.example"]),
        ("ada@xn--fa-hia.example", ["ada@xn--fa-hia.example"]),
        ("ada@βόλος.example", ["ada@xn--nxasmm1c.example", "ada@xn--nxasmq6b.example"]),
    ],
)
def test_an_address_is_stored_in_the_newest_of_its_spellings(given, spellings):
    assert mail.spellings(given) == spellings
    assert mail.checked_address(given) == spellings[0]


@pytest.mark.parametrize("given", ["ada", "ada@", "ada@ß..example", f"a@{'ß' * 70}.example"])
def test_what_is_no_address_has_no_spelling(given):
    assert mail.spellings(given) == []
    with pytest.raises(Problem, match="not an e-mail address"):
        mail.checked_address(given)


def test_an_ascii_address_does_not_load_the_tables_for_other_scripts():
    script = """
import sys
from chalicelib.accounts import mail
mail.spellings("ada@example.com")
assert "idna" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
