"""Families for the four card games. Their cards are drawn from the choices."""

TURNS = {"card", "draw", "ask", "lay", "pair", "no-pair", "sleepyhead"}
"""The kinds of move that stand for a card played, drawn, asked for or turned, or for a round."""
RARE = {"false-alarm", "eighth-picture", "forgot-call"}


def play(table, rng):
    """What follows a card, such as a wish, a call or an answer, shares its breath if it can."""
    game = table.match.game
    while not table.reply.over:
        legal = [move for move in table.match.legal if move.kind not in RARE]
        breath = [rng.choice(legal or table.match.legal)]
        if breath[0].kind in TURNS:
            table.turn()
            state = game.apply(table.state, breath[0]).state
            follow = [] if state.over else game.may_follow(state)
            follow = [move for move in follow if move.kind != "forgot-call"]
            if (move := rng.choice(follow or breath)).kind not in TURNS:
                breath.append(move)
        table.say(*breath)
