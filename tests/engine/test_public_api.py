import subprocess
import sys
from random import Random

import pytest

import tercet
from tercet import IllegalMoveError, Match, Move, TercetError
from tests.support import create_random_match


def test_exports_resolve_and_are_imported_lazily():
    assert all(getattr(tercet, name) is not None for name in tercet.__all__)
    assert not hasattr(tercet, "missing")
    script = "import sys, tercet; print(*(name for name in sys.modules if 'tercet.' in name))"
    assert subprocess.check_output([sys.executable, "-c", script]).split() == []


def test_play_accepts_a_move_or_its_text_and_undo_reverts_it(game):
    match, random = Match(game.id), Random(0)
    while len(match.moves) < 40 and (moves := match.legal_moves()):
        move, before = random.choice(moves), vars(match.copy())
        for text in (str(move), match.position.write_move(move)):
            match.play(text)
            assert match.undo() == move
            assert vars(match) == before
        match.play(move)
    assert match.positions == Match(game, None, match.moves).positions


@pytest.mark.parametrize("move", [None, 5, b"f2", (13, None, ""), Move("f2"), Move(27, 0), ""])
def test_play_rejects_anything_else_and_changes_nothing(game, move):
    match = Match(game)
    with pytest.raises(TercetError):
        match.play(move)
    assert vars(match) == vars(Match(game))


def test_undo_needs_a_move_and_reopens_a_finished_game(game):
    with pytest.raises(TercetError, match="no move to undo"):
        Match(game).undo()
    match = create_random_match(game, 3, 2000)
    with pytest.raises(IllegalMoveError, match="already over"):
        match.play(match.moves[-1])
    assert match.undo() in match.legal_moves()


def test_moves_and_positions_have_readable_forms(game):
    match = create_random_match(game, 0, 1)
    assert repr(match.moves[0]).startswith("<Move ")
    assert repr(match.position).endswith(f"Position {match.position}>")
    assert repr(match) == f"<Match {game.id} {match.position}>"
    assert len(str(match).splitlines()) == game.grid.size + 1


def test_get_piece_takes_a_name_or_an_index():
    match = Match("ataxx", moves=["g1e2"])
    [move] = match.moves
    assert [match.get_piece(square) for square in ("a1", move.target, move.origin)] == [
        "o",
        "x",
        None,
    ]
    for square in ("h8", "A", -1, None):
        with pytest.raises(TercetError, match="not a square of Ataxx"):
            match.get_piece(square)


def test_caches_follow_play_and_undo(game):
    match, random = Match(game), Random(1)
    for _ in range(60):
        if match.moves and random.random() < 0.4:
            match.undo()
        else:
            match.play(random.choice(match.legal_moves()))
        match.legal_moves().clear()
        expected = Match(game, None, match.moves)
        assert (match.notation, match.legal_moves()) == (expected.notation, expected.legal_moves())
