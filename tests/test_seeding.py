"""The programs that tests start draw seeds that depend on the test's name alone."""

from tests.program import Program
from tests.support import run_process

BASEBALL = ("baseball", "--digits", "5")


def secrets_of(game):
    return [game.send("new") and game.send("cheat")["secret"] for _ in range(2)]


def test_a_program_that_outlives_a_test_deals_what_a_new_one_would(ledger):
    with Program(*BASEBALL) as game:
        ledger.write_text("a test\n")
        first = secrets_of(game)
        ledger.write_text("another test\n")
        other = secrets_of(game)
        ledger.write_text("a test\n")
        assert secrets_of(game) == first != other
    with Program(*BASEBALL) as game:
        ledger.write_text("a test\n")
        assert secrets_of(game) == first


def test_a_restarted_program_goes_on_to_new_seeds_even_with_a_path_of_its_own(ledger, tmp_path):
    def two_runs():
        ledger.write_text("a test\n")
        how = {"typed": ["cheat"], "PYTHONPATH": str(tmp_path)}
        return [run_process(*BASEBALL, "--json", **how).stdout for _ in range(2)]

    first, second = two_runs()
    assert first != second
    assert two_runs() == [first, second]
