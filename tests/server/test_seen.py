"""A link with another player's moves is help, once its reader has agreed to see them."""

from castlewall.formats import own_link
from castlewall.puzzle import ORIENTATIONS, Puzzle
from tests.server.players import unused_chart


def test_a_rank_goes_only_with_the_readers_agreement(ann, bob):
    chart = unused_chart()
    board = own_link.url(ORIENTATIONS[3].puzzle(chart.puzzle))
    for player in (ann, bob):
        assert player.ask("/app/seen", {"board": board}) == {"at_stake": chart.id}
    assert bob.ask("/app/seen", {"board": board, "agreed": True}) == {"at_stake": None}
    assert bob.ask("/app/seen", {"board": board}) == {"at_stake": None}
    assert [player.start(chart.id)["attempt"]["cause"] for player in (ann, bob)] == [None, "help"]


def test_any_other_board_or_text_is_taken_without_a_question(ann):
    for board in (own_link.url(Puzzle(3, 3, {})), "", "#/board/1/3/3/!/"):
        assert ann.ask("/app/seen", {"board": board}) == {"at_stake": None}
