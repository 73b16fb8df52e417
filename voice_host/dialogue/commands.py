"""The general commands. Each is a function, named in `_COMMANDS` by its kind in the grammars."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voice_host import paths
from voice_host.dialogue import starting
from voice_host.dialogue.machine import Phase
from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import Line, Outcome, accepted, refused
from voice_host.dialogue.scenes import choosing, current, learning
from voice_host.dialogue.table import Draft, Table
from voice_host.language.messages import messages
from voice_host.phrases import Verdict
from voice_host.rules.moves import Event, Move, Refusal
from voice_host.rules.registry import GAMES

_NO_GAME = refused(Refusal.of("no-game"))
_TALK = ("teach", "normal", "brief")
# What a child who is waiting for their turn says in their own language.
_IN_ANY_LANGUAGE = ("undo", "repeat", "whose-turn", "score", "help", "pause", "continue")
# These leave a yes/no question open.
_ASIDES = ("repeat", "help", "louder", "quieter", "slower", "faster")


def _undo(table: Table, _: Move) -> Outcome:
    return current.scene(table).undo()


def _repeat(table: Table, _: Move) -> Outcome:
    return Outcome(Verdict.ACCEPT, asks=False, repeats=True)


def _whose_turn(table: Table, _: Move) -> Outcome:
    question = table.match.question if table.match else None
    if question is None:
        return _NO_GAME
    if question.player is None or "player" in question.prompt.details:
        return accepted(Line(question.prompt), asks=table.phase is Phase.PAUSED)
    return accepted(Event.of("whose-turn", player=question.player))


def _score(table: Table, _: Move) -> Outcome:
    if table.match is None:
        return _NO_GAME
    return accepted(*table.match.game.standing(table.match.state), asks=table.running)


def _help(table: Table, _: Move) -> Outcome:
    scene = current.scene(table)
    prompt, lang = scene.question().prompt, table.language_of(scene.player())
    own = "help" in messages(lang).forms(prompt.name)
    lines = [Line(prompt, "help") if own else Line(Event("say-a-name"))]
    if table.phase is Phase.PLAYING:
        lines.append(Line(Event("general-help")))
    return replace(accepted(*lines, asks=scene.alert), lang=lang)


def _explain(*parts: str) -> Callable[[Table, Move], Outcome]:
    def explain(table: Table, _: Move) -> Outcome:
        game = table.match.game if table.match else table.draft.game if table.draft else None
        if game is None:
            return _NO_GAME
        fresh = table.match is None or not table.match.moves
        return accepted(*(Line(Event(f"{game.id}-{p}")) for p in (parts if fresh else parts[-1:])))

    return explain


def _pause(table: Table, _: Move) -> Outcome:
    if not table.running:
        return _NO_GAME
    table.trigger("pause")
    return accepted()


def _continue(table: Table, _: Move) -> Outcome:
    if not table.running:
        return _NO_GAME
    table.trigger("play")
    return accepted(Event("going-on"))


def _lets_play(table: Table, move: Move) -> Outcome:
    if table.running:
        return _continue(table, move)
    return starting.set_up(table, table.draft or Draft())


def _new_game(table: Table, _: Move) -> Outcome:
    return starting.after_giving_up(table, "really-new", lambda: starting.set_up(table, Draft()))


def _play_game(table: Table, move: Move) -> Outcome:
    game = GAMES[move.word("game")]
    return starting.after_giving_up(table, "really-new", lambda: choosing.choose(table, game))


def _play_again(table: Table, move: Move) -> Outcome:
    if table.match is None:
        return _lets_play(table, move)
    return starting.after_giving_up(table, "really-new", lambda: starting.play_again(table))


def _end_game(table: Table, _: Move) -> Outcome:
    def end() -> Outcome:
        table.match = table.draft = None
        table.trigger("play")
        return accepted(Event("goodbye"))

    return starting.after_giving_up(table, "really-end", end)


def _what_can_we_play(table: Table, _: Move) -> Outcome:
    if table.match is not None and table.running:
        games = choosing.advice(len(table.match.present), None, table.lang)
        return replace(accepted(*games), lang=table.lang)
    draft = table.draft or Draft()
    draft.game, draft.regulars = None, ()
    draft.children = len(draft.players) if draft.complete else None
    table.match, table.draft = None, draft
    table.trigger("advise")
    return accepted()


def _language(table: Table, move: Move) -> Outcome:
    if table.phase is Phase.LANGUAGE:
        return current.scene(table).take(Intent(Act.MOVE, move))
    table.lang = move.word("language")
    if table.match is not None and table.running:
        table.one_language = True
        table.store.set_language(table.match.id, table.lang)
    else:
        table.remember(("language",), table.lang)
    return replace(accepted(Event("language-set")), lang=table.lang)


def _speaks(table: Table, move: Move) -> Outcome:
    seat, lang = move.number("player"), move.word("language")
    table.remember(("players", table.people[seat], "language"), lang)
    table.one_language = False
    return accepted(Line(Event.of("speaks", player=seat), lang=lang))


def _talk(table: Table, move: Move) -> Outcome:
    level = move.word("level")
    if level not in _TALK:
        wanted = _TALK.index(table.settings.current.talk) + (1 if level == "less" else -1)
        level = _TALK[min(max(wanted, 0), len(_TALK) - 1)]
    table.remember(("talk",), level)
    table.teller.new_game()
    return accepted(Event.of("talk-set", level=level))


def _adjust(name: str, step: float, low: float, high: float) -> Callable[[Table, Move], Outcome]:
    def adjust(table: Table, move: Move) -> Outcome:
        now = getattr(table.settings.current, name)
        wanted = round(min(max(now + step, low), high), 2)
        if wanted == now:
            return accepted(Event("no-further"), asks=False)
        table.remember((name,), wanted)
        return accepted(Event(f"now-{move.kind}"))

    return adjust


def _seat_meant(table: Table, move: Move) -> int | None:
    """The player who is named, or else the one in turn."""
    return move.number("player") if move.has("player") else current.scene(table).question().player


def _learn_voice(table: Table, move: Move) -> Outcome:
    seat = _seat_meant(table, move)
    if seat is None:
        return refused(Refusal.of("whose-voice"))
    name = table.people[seat]
    question = Event.of("really-learn", player=seat)
    return table.confirm(question, lambda: learning.begin_lesson(table, name))


def _forget_voice(table: Table, move: Move) -> Outcome:
    seat = None if move.kind == "forget-voices" else _seat_meant(table, move)
    name = None if seat is None else table.people[seat]

    def forget() -> Outcome:
        for each in list(table.settings.current.players) if name is None else [name]:
            if table.settings.current.player(each).learn_voice:
                table.remember(("players", each, "learn_voice"), False)
        return accepted(Event("forgotten" if table.store.forget_voice(name) else "not-forgotten"))

    asked = Event("really-forget-all") if seat is None else Event.of("really-forget", player=seat)
    return table.confirm(asked, forget)


_COMMANDS: dict[str, Callable[[Table, Move], Outcome]] = {
    "undo": _undo,
    "repeat": _repeat,
    "whose-turn": _whose_turn,
    "score": _score,
    "help": _help,
    "rules": _explain("setup", "rules"),
    "set-up": _explain("setup"),
    "pause": _pause,
    "continue": _continue,
    "lets-play": _lets_play,
    "new-game": _new_game,
    "play-game": _play_game,
    "play-again": _play_again,
    "end-game": _end_game,
    "what-can-we-play": _what_can_we_play,
    "language": _language,
    "speaks": _speaks,
    "talk": _talk,
    "louder": _adjust("volume", 1, 1, 10),
    "quieter": _adjust("volume", -1, 1, 10),
    "slower": _adjust("speed", -0.1, 0.6, 1.4),
    "faster": _adjust("speed", 0.1, 0.6, 1.4),
    "learn-voice": _learn_voice,
    "forget-voice": _forget_voice,
    "forget-voices": _forget_voice,
}


def every_command(seats: int) -> list[Move]:
    """Each general command, with each value of its slots."""
    languages, players = paths.languages(), range(seats)
    with_slots = {
        "play-game": [Move.of("play-game", game=game) for game in GAMES],
        "language": [Move.of("language", language=lang) for lang in languages],
        "speaks": [Move.of("speaks", player=p, language=x) for p in players for x in languages],
        "talk": [Move.of("talk", level=level) for level in (*_TALK, "more", "less")],
        **{
            kind: [Move(kind), *(Move.of(kind, player=seat) for seat in players)]
            for kind in ("learn-voice", "forget-voice")
        },
    }
    return [move for kind in _COMMANDS for move in with_slots.get(kind, [Move(kind)])]


def offers(table: Table, lang: str) -> Iterator[Offer]:
    heard = current.beneath(table).commands
    names = table.heard_as(table.people)
    moves = [move for move in every_command(len(names)) if heard is None or move.kind in heard]
    yield Offer(Act.COMMAND, moves, lang, names=names)
    at_table = table.languages
    switches = [move for move in moves if move.kind == "language"]
    for other in paths.languages():
        if other == lang:
            continue
        own = [move for move in switches if move.word("language") == other]
        core = [move for move in moves if other in at_table and move.kind in _IN_ANY_LANGUAGE]
        yield Offer(Act.COMMAND, own + core, other)
        typed = moves if other in at_table else switches
        yield Offer(Act.COMMAND, typed, other, names=names, spoken=False)


def obey(table: Table, move: Move) -> Outcome:
    if move.kind not in _ASIDES:
        table.drop_confirmation()
    return _COMMANDS[move.kind](table, move)
