"""One look at the table, as the page is sent it."""

from collections.abc import Iterable
from typing import Any

from voice_host.conversation.context import Context
from voice_host.conversation.scenes.seating import Name
from voice_host.phrases import Verdict
from voice_host.session.reply import Sentence
from voice_host.session.session import Session
from voice_host.web import offered, sound_check
from voice_host.web.link import Link
from voice_host.web.players import family_names

_REFEREES_BADGE = 5


def _sentences(sentences: Iterable[Sentence]) -> list[dict[str, str]]:
    return [{"text": each.text, "lang": each.lang} for each in sentences]


def _badges(context: Context) -> list[int]:
    """By the alphabet, so a child keeps theirs when another one begins, and nobody new takes it."""
    people, match = context.people, context.match
    first = match.before(0).seats if match else len(people)
    children = [seat for seat in range(len(people)) if seat != context.referee]
    children.sort(key=lambda seat: (max(seat, first - 1), people[seat]))
    return [children.index(s) if s in children else _REFEREES_BADGE for s in range(len(people))]


def picture(link: Link, session: Session) -> dict[str, Any]:
    context, view, talk = session.context, session.view(), link.talk
    standing, headings = view.standing, " ".join(row.question for row in view.rows)
    asked = [] if any(row.place != "before" for row in view.rows) else view.question
    shown = headings + " ".join(each.text for each in asked)
    naming = any(isinstance(each.intent.move, Name) for each in view.choices)
    in_doubt = talk.verdict is Verdict.ASK or (talk.moved and context.flow is None)
    return {
        "revision": link.revision(session),
        "phase": view.phase,
        "game": view.game,
        "lang": standing.lang,
        "table_lang": link.lang,
        "players": view.players,
        "badges": _badges(context),
        "family": family_names(link) if naming else [],
        "turn": standing.turn,
        "heard": talk.heard,
        "verdict": talk.verdict,
        "said": _sentences(each for each in talk.said if each.text not in shown),
        "asked": _sentences(asked),
        "rows": [vars(row) | {"answers": [*map(offered.button, row.answers)]} for row in view.rows],
        "questions": [*map(offered.button, view.questions)],
        "instead": [*map(offered.button, offered.instead(context) if in_doubt else ())],
        "seated": view.seated,
        "last_round": view.last_round,
        "time_is_up": view.time_is_up,
        "commands": offered.commands(context),
        "recent": view.recent,
        "score": [standing.score.get(name) for name in view.players],
        "over": standing.over,
        "winners": standing.winners,
        "state": standing.state,
        "check": sound_check.shown(session.check),
    }
