"""Playthroughs: whole games as text, which read as a conversation and run as tests.

    game: ludo                    also: players, lang, talk, `option: name=value`, `fact: key=JSON`
    # A comment names the rule that the next lines show.
    > three                       what is typed
      Three! Out of the barn!     the reply, marked [refuse] or [ignore] unless it is accepted
      = Anna 1, Ben 0             the score, when it changes

`python -m tests.games.playthrough FILE…` writes the indented lines anew.
"""

import json
import sys
from pathlib import Path

from tests.session.helpers import Family, text


def _family(header):
    fields, options, facts = {"lang": "en", "talk": "normal"}, {}, {}
    for line in header:
        name, _, value = line.partition(": ")
        key, _, setting = value.partition("=")
        if name == "option":
            options[key] = setting
        elif name == "fact":
            fact = json.loads(setting)
            facts[key] = tuple(fact) if isinstance(fact, list) else fact
        else:
            fields[name] = value
    family = Family(fields["game"], fields["players"].split(", "), fields["lang"], options)
    family.store.change_facts(facts)
    family.settings.change(("talk",), fields["talk"])
    return family.start()


def replay(script):
    """The script with the replies as they are today, and the last of them."""
    given = [line for line in script.splitlines() if not line.startswith(" ")]
    header = [i for i, line in enumerate(given) if line and line[0] not in "#>"]
    family, written, score = _family(given[i] for i in header), [], None
    for index, line in enumerate(given):
        written.append(line)
        if line.startswith(">"):
            family.types(line[1:])
        elif index != header[-1]:
            continue
        reply = family.reply
        mark = "" if reply.verdict in (None, "accept") else f"[{reply.verdict}] "
        written.append(f"  {mark}{text(reply)}".rstrip())
        if reply.score and reply.score != score:
            score = reply.score
            written.append("  = " + ", ".join(f"{name} {n}" for name, n in score.items()))
    return "\n".join(written) + "\n", family.reply


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        path.write_text(replay(path.read_text(encoding="utf-8"))[0], encoding="utf-8")
