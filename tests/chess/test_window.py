import chess
import pygame
import pytest
from pygame.event import Event

from oraksil.arcade.draft import Draft
from oraksil.core.replay import Replay
from oraksil.games.chess import GAME
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.window import BOARD, CAPTURE, CHECK, MOVE
from oraksil.games.chess.window.grid import Grid
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas
from oraksil.window.replay import ReplayScene

FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
PAWN_ON_SEVENTH = "4k3/P7/8/8/8/8/8/4K3"


def centre(window, name):
    return window.scene.table.grid.cell(Square.parse(name)).center


def by_clicks(window, uci):
    window.click(centre(window, uci[:2]))
    window.click(centre(window, uci[2:]))


def by_drag(window, uci):
    window.drag(centre(window, uci[:2]), centre(window, uci[2:]))


def by_keys(window, uci):
    for name in (uci[:2], uci[2:]):
        files, ranks = window.scene.table.hand.cursor.offset_to(Square.parse(name))
        arrows = ["right"] * files + ["left"] * -files + ["up"] * ranks + ["down"] * -ranks
        window.press(*arrows, "enter")


@pytest.mark.parametrize("play", [by_clicks, by_drag, by_keys])
def test_a_game_to_its_end(window, play):
    live = window.begin("chess", rules="standard")
    for uci in FOOLS_MATE:
        play(window, uci)
    window.settle()
    assert live.match.actions == FOOLS_MATE
    assert window.shows("Black wins by checkmate")
    assert window.shows("Qh4#")
    assert window.sounds == [MOVE, MOVE, MOVE, sound.WON]
    window.click("window.play-again")
    assert window.scene.live.view()["history"] == []


def test_the_king_is_captured(window):
    window.begin("chess", "e4", "f5")
    for uci in ("e4f5", "a7a6", "d1h5"):
        by_drag(window, uci)
    assert window.sounds == [CAPTURE, MOVE, MOVE + CHECK]
    assert window.shows("Check!")
    assert window.shows("The sides are level")
    window.check_layout()
    by_drag(window, "a6a5")
    window.check_layout()
    by_drag(window, "h5e8")
    assert window.shows("White wins by capturing the king")
    assert window.shows("Qxe8")
    window.check_layout()


def test_promotion_by_mouse_and_keys(window):
    live = window.begin("chess", fen=PAWN_ON_SEVENTH)
    by_drag(window, "a7a8")
    window.check_layout()
    window.click(centre(window, "h4"))
    assert live.match.actions == []
    by_clicks(window, "a7a8")
    window.click(centre(window, "a5"))
    assert live.match.actions == ["a7a8n"]
    window.press("z")
    by_keys(window, "a7a8")
    window.press("down", "enter")
    assert live.match.actions == ["a7a8r"]
    assert window.shows("a8=R+")


def test_a_flipped_board(window):
    live = window.begin("chess")
    window.check_layout()
    d7, d5 = centre(window, "d7"), centre(window, "d5")
    window.click("Flip")
    window.drag(d7, d5)
    window.press(*["down"] * 5, "enter", "up", "enter")
    assert live.match.actions == ["e2e4", "e7e6"]
    window.press("f")
    assert centre(window, "d7") == d7


def test_stepping_through_the_moves(window):
    live = window.begin("chess", "e4", "d5", "exd5", "Nf6")
    table = window.scene.table
    window.click("d5")
    assert table.shown == 2
    assert window.shows("The sides are level")
    window.check_layout()
    window.press("pagedown")
    assert table.shown == 3
    window.post(Event(pygame.MOUSEWHEEL, y=2))
    assert table.shown == 1
    window.click("|◀")
    by_drag(window, "a2a3")  # An earlier board takes no move; it gives way to the present one.
    assert (table.shown, len(live.match.actions)) == (4, 4)


def test_a_long_list_agrees_with_python_chess(window):
    board, sans = chess.Board("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 b - - 0 7"), []
    fen = board.fen()
    for _ in range(31):
        move = next(move for move in board.legal_moves if move.from_square not in (4, 60))
        sans.append(board.san_and_push(move))
        if not any(m.from_square not in (4, 60) for m in board.legal_moves):
            break
    window.begin("chess", *sans, fen=fen, rules="standard")
    assert [window.scene.table.sheet.san(n + 1) for n in range(len(sans))] == sans
    assert sans[-1] in window.texts
    window.press("home")
    assert sans[0] in window.texts


def test_a_wrong_drop_says_why(window):
    live = window.begin("chess")
    by_drag(window, "a1a5")
    assert window.shows("blocked by the piece on a2")
    window.drag(centre(window, "e2"), (900, 700))
    assert live.match.actions == []
    assert window.scene.table.hand.held is None


@pytest.mark.parametrize("reduced", [False, True])
def test_castling_onto_the_rook_slides_unless_motion_is_reduced(window, reduced):
    window.shell.change_setting("reduced_motion", reduced)
    live = window.begin("chess", fen="4k3/8/8/8/8/8/8/4K2R w K")
    by_clicks(window, "e1h1")
    assert live.match.actions == ["e1g1"]
    assert window.scene.is_moving is not reduced
    window.wait(0.3)
    assert not window.scene.is_moving


def test_resigning_by_keys_takes_two_presses(window):
    live = window.begin("chess", "e4")
    window.press("right", "right", "right", "right", "down", "right", "enter")
    assert window.shows("Press again")
    assert not live.over
    window.check_layout()
    window.press("escape", "enter")
    assert not live.over
    window.press("enter")
    assert live.view()["result"] == "1-0"


def test_a_draw_is_offered_and_accepted(window):
    live = window.begin("chess", "d4", "d5")
    window.click("Offer draw")
    window.check_layout()
    by_drag(window, "e2e4")
    assert window.shows("White offers a draw")
    window.check_layout()
    window.click("Accept draw")
    assert live.view()["reason"] == "agreement"


def test_an_offer_with_the_first_move_cannot_be_accepted(window):
    window.begin("chess", "draw e4")
    assert window.shows("both sides")
    assert not window.shows("Accept draw")
    window.check_layout()


def test_a_draw_is_claimed(window):
    live = window.begin("chess", *["Nf3", "Nf6", "Ng1", "Ng8"] * 2)
    window.click("Claim draw")
    assert live.view()["reason"] == "threefold-repetition"


def test_a_replay_has_names_and_no_controls(window):
    live = window.begin("chess", *FOOLS_MATE, white_name="Morphy", black_name="이세돌")
    window.shell.push(ReplayScene(window.shell, Replay(live.game, live.match.log())))
    window.press("end")
    window.settle()
    assert {"Morphy", "이세돌", "Qh4+"} <= set(window.texts)
    assert not window.shows("Resign")
    assert not window.shows("Flip")
    window.check_layout()


def test_a_game_by_real_drags_clicks_and_keys(xvfb, oraksil):
    def pixel(name):
        return [round(value) for value in Grid(BOARD).cell(Square.parse(name)).center]

    xvfb.launch("chess", "--window", "--rules", "standard")
    xvfb.wait_for("screen: PlayScene")
    for origin, target in (("f2", "f3"), ("e7", "e5")):
        xvfb.xdotool("mousemove", "--window", xvfb.window, *pixel(origin), "mousedown", 1)
        xvfb.xdotool("mousemove", "--window", xvfb.window, *pixel(target), "mouseup", 1)
    for name in ("g2", "g4", "d8"):
        xvfb.click(*pixel(name))
    xvfb.xdotool("key", *["Right", "Down"] * 4, "Return")
    xvfb.wait_for("chess: over")
    assert oraksil("replay", 1, "--json").replies[-1]["history"] == FOOLS_MATE


def test_playing_black_the_cursor_starts_on_blacks_pawn(window):
    window.begin("chess", white="computer", skill=1)
    assert window.scene.table.hand.cursor.name == "e7"


def test_a_draw_is_claimed_with_the_move_that_brings_it(window):
    live = window.begin("chess", *(["Nf3", "Nf6", "Ng1", "Ng8"] * 2)[:7])
    window.check_layout()
    window.click("Draw by Ng8")
    assert live.view()["reason"] == "threefold-repetition"


def test_king_capture_is_named_and_says_when_there_is_no_escape(window):
    window.begin("chess", *FOOLS_MATE)
    assert window.shows("King capture: take the king to win")
    assert window.shows("White has no escape!")
    assert window.texts.count("Material 38") == 2
    window.check_layout()


def test_a_loss_is_red(window, monkeypatch):
    colours, text = {}, Canvas.text

    def spy(canvas, words, at, size=19, colour=theme.TEXT, **how):
        colours[words] = colour
        return text(canvas, words, at, size, colour, **how)

    monkeypatch.setattr(Canvas, "text", spy)
    window.begin("chess", "resign", black="computer")
    assert colours["Game over"] == theme.RED


def test_set_up_first_offers_a_person_the_computer_and_explains_each_choice(window):
    assert Draft(GAME).match.computer_seats == ()
    draft = Draft(GAME, {})
    assert draft.match.computer_seats == ("black",)
    for option in filter(draft.asks, draft.game.options):
        offers = draft.offers(option, window.text)
        each_explained = all(draft.about(option, window.text, value) for value in offers)
        assert each_explained or draft.about(option, window.text), option.name


def test_a_click_on_a_square_out_of_reach_says_why(window):
    window.begin("chess")
    by_clicks(window, "e2e5")
    assert window.shows("A pawn does not move from e2 to e5.")


def test_the_computer_answers_a_draw_offer(window):
    window.begin("chess", black="computer", skill=1)
    window.click("chess.window.offer")
    assert window.shows("Draw offered.")
    by_clicks(window, "e2e4")
    window.settle()
    assert window.shows("Black declines the draw.")
