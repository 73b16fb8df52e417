"""What is compared after each typed line. It runs under both programs."""

import zlib

RESTART = "<restart>"
"""Stands for switching the referee off and on."""


def observe(dialogue, reply, *, listening):
    """The JSON line, with what is stored and what is listened for. `state` has no stable shape."""
    seen = reply.as_json()
    del seen["state"]
    record = dialogue.store.last_game()
    seen["sound"] = reply.sound
    seen["game"] = record and record.game
    seen["stored moves"] = record and [len(record.moves), *record.moves[-8:]]
    seen["box"] = _digest(dialogue.store.facts().items())
    settings = dialogue.settings.current
    seen["house rules"] = settings.house_rules
    seen["players"] = {name: own.model_dump() for name, own in settings.players.items()}
    if listening:
        phrases = dialogue.vocabulary().phrases
        seen["listened for"] = _digest((p.text, p.meaning, str(p.role)) for p in phrases)
    return seen


def _digest(items):
    return zlib.crc32(repr(sorted(items)).encode())
