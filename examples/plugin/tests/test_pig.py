"""Install the plug-in first: `pip install examples/plugin`."""

from voice_host_pig import GAME

from voice_host.plugin import Dots, Word, check_game

STOP = Word("pig-stop")


def played(*moves, **options):
    state = GAME.start(2, options, {}).state
    for move in moves:
        state = GAME.apply(state, move).state
    return state


def test_it_can_be_played_in_every_language():
    check_game("pig")


def test_stopping_keeps_the_points_and_a_one_loses_them():
    state = played(Dots(4), Dots(6), STOP, Dots(5), Dots(1))
    assert (state.points, state.turn, state.at_stake) == ((10, 0), 0, 0)


def test_only_kept_points_reach_the_goal():
    thirty = [Dots(6)] * 5
    assert played(*thirty, goal="30").winners is None
    assert played(*thirty, STOP, goal="30").winners == (0,)
