"""What is compared after each typed line. It runs under both programs."""

import zlib

RESTART = "<restart>"
"""Stands for switching the referee off and on."""
RESULTS = ("verdict", "lang", "turn", "choices", "score", "over", "winners")


def observe(dialogue, reply):
    """The JSON line without its wording and its `state`, and what is stored."""
    seen = {key: value for key, value in reply.as_json().items() if key in RESULTS}
    record = dialogue.store.last_game()
    seen["game"] = record and record.game
    seen["stored moves"] = record and [len(record.moves), *record.moves[-8:]]
    seen["box"] = _digest(dialogue.store.facts().items())
    settings = dialogue.settings.current
    seen["house rules"] = settings.house_rules
    seen["players"] = {
        name: own.model_dump(exclude_defaults=True) for name, own in settings.players.items()
    }
    return seen


def _digest(items):
    return zlib.crc32(repr(sorted(items)).encode())
