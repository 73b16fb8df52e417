"""The dialogue as the loops see it. It has one thread, and is told the time."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.dialogue import commands, menu, referee, starting
from voice_host.dialogue.listening import Listening
from voice_host.dialogue.machine import Phase
from voice_host.dialogue.menu import Act, Intent
from voice_host.dialogue.opening import Request, lay_table, open_table
from voice_host.dialogue.outcome import SILENCE, Line, Outcome
from voice_host.dialogue.reply import Reply, Sentence
from voice_host.dialogue.scenes import current
from voice_host.dialogue.scenes.playing import announce
from voice_host.dialogue.scenes.seating import ChoosingPlayers
from voice_host.dialogue.silence import Silence
from voice_host.dialogue.teller import Teller
from voice_host.dialogue.view import View, plain
from voice_host.language.grammar import grammar
from voice_host.phrases import Heard, Phrase, Verdict, Vocabulary
from voice_host.rules.game import Step
from voice_host.rules.moves import Event, Move
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_MOST_LIKELY = 10
_RECENT_MOVES = 6
_TOO_LOUD = "too-loud"


class Dialogue:
    def __init__(self, store: Store, settings: SettingsFile, request: Request) -> None:
        self.store = store
        self.settings = settings
        self._request = request
        self._table = lay_table(store, settings, request)
        self._listening = Listening(self._table)
        self._silence = Silence(self._table)
        self._vocabulary: Vocabulary | None = None
        self._last_said: tuple[Sentence, ...] = ()
        self._noticed: set[str] = set()
        self._revision = 0
        self._phase = self._table.phase

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that are likely to be spoken, known before `start`."""
        table = self._table
        people = self._request.players or table.people
        return tuple(dict.fromkeys((table.lang, *map(table.language_of, people))))

    def start(self) -> Reply:
        return self._reply(None, replace(open_table(self._table, self._request), verdict=None))

    def typed(self, text: str) -> Reply:
        phrase = menu.read(referee.offers(self._table), text)
        if phrase is not None:
            return self._given(phrase)
        scene = current.scene(self._table)
        if isinstance(scene, ChoosingPlayers) and text.strip():
            outcome = scene.typed_names(text)
            return self._reply(text.strip() if outcome.verdict is Verdict.ACCEPT else None, outcome)
        return self._reply(None, SILENCE)

    def heard(self, heard: Heard) -> Reply:
        phrase, outcome = self._listening.hear(heard)
        self._silence.broken(heard.end, answered=outcome.verdict is not Verdict.IGNORE)
        return self._reply(phrase.text if phrase else None, outcome)

    def tapped(self, meaning: str) -> Reply | None:
        """Act on a `Phrase.meaning` as if it had been said. None if it means nothing now."""
        phrase = menu.find(referee.offers(self._table), meaning)
        return self._given(phrase) if phrase else None

    def begin(self, request: Request) -> Reply:
        """Start the requested game at once, in place of whatever is going on."""
        table = self._table
        assert request.game is not None
        table.lang = request.lang or table.lang
        self._listening.interrupted()
        outcome = starting.begin(
            table, request.game, request.players, request.options, explain=True
        )
        return self._reply(None, outcome)

    def reset(self) -> Reply:
        """Start over, after the stored games have been erased."""
        table = self._table
        table.drop_confirmation()
        table.match = table.draft = table.lesson = None
        table.last_players = ()
        table.trigger("play")
        return self._reply(None, Outcome(None))

    def press(self) -> Reply:
        """The button: go on, or else repeat."""
        waiting = self._table.phase in (Phase.IDLE, Phase.FINISHED, Phase.PAUSED, Phase.DOZING)
        return self._command("lets-play" if waiting else "repeat")

    def hold(self) -> Reply:
        """The button, held: pause."""
        return self._command(
            "pause" if self._table.running and not self._table.lesson else "repeat"
        )

    def notice(self, name: str) -> Reply:
        """Announce something about the devices."""
        return self._reply(None, Outcome(None, (Event(name),), asks=name.endswith("-back")))

    def too_loud(self) -> Reply | None:
        """The room drowns the answers. That is said once, and only while one is awaited."""
        table = self._table
        if _TOO_LOUD in self._noticed or not (table.running and current.scene(table).alert):
            return None
        self._noticed.add(_TOO_LOUD)
        return self.announce(Event(_TOO_LOUD))

    def announce(self, event: Event) -> Reply:
        """Say something that is no part of the game."""
        return self._reply(None, Outcome(None, (Line(event),), asks=False))

    def tick(self, now: float) -> Reply | None:
        outcome = self._silence.tick(now)
        return self._reply(None, outcome) if outcome else None

    def spoke(self, start: float, end: float) -> None:
        self._listening.spoke(start, end)
        self._silence.broken(end, answered=False)

    def changed(self) -> None:
        """What may be said has changed. Call it after changing settings or voices from outside."""
        self._vocabulary = None
        self._revision += 1

    def vocabulary(self) -> Vocabulary:
        if self._vocabulary is None:
            table = self._table
            player = current.beneath(table).player()
            learned = player is not None and self.settings.current.player(player).learn_voice
            examples = self.store.examples(player) if player and learned else ()
            phrases = menu.spoken(referee.offers(table))
            names = tuple(name for each in table.heard_as(table.people) for name in each)
            self._vocabulary = Vocabulary(
                referee.language(table), phrases, examples, learned, names
            )
        return self._vocabulary

    def likely(self) -> list[Sentence]:
        """The replies to the legal answers, where those are few, to be rendered ahead."""
        table, match = self._table, self._table.match
        if match is None or table.phase is not Phase.PLAYING:
            return []
        legal, said = match.game.legal(match.state), []
        for move in legal if len(legal) <= _MOST_LIKELY else ():
            step = match.game.apply(match.state, move)
            assert isinstance(step, Step)
            teller = table.teller.copy()
            lines = announce(step.events, step.state).lines
            said += self._tell(teller, lines, referee.language(table))
            if not step.state.over:
                question = match.game.question(step.state)
                asked = None if question.player is None else match.players[question.player]
                said += self._tell(teller, [question.prompt], table.language_of(asked))
        return list(dict.fromkeys(said))

    def view(self) -> View:
        table, match, lang = self._table, self._table.match, referee.language(self._table)
        scene = current.scene(table)
        prompt = [line if isinstance(line, Line) else Line(line) for line in scene.prompt()]
        recent = []
        if match is not None:
            said, names = grammar(lang, match.game.id), table.heard_as(match.players)
            recent = [(who, said.phrases(m, names)[0]) for who, m in match.recent(_RECENT_MOVES)]
        game = match.game if match else table.draft.game if table.draft else None
        return View(
            self._revision,
            table.phase,
            game.id if game else None,
            table.people,
            tuple(self._tell(table.teller, prompt, lang)),
            menu.choices(referee.offers(table)),
            tuple(recent),
            self._standing(),
        )

    def _command(self, kind: str) -> Reply:
        self._silence.reset()
        outcome = commands.obey(self._table, Move(kind))
        return self._reply(None, outcome)

    def _given(self, phrase: Phrase) -> Reply:
        """A phrase that is beyond doubt."""
        self._listening.interrupted()
        self._silence.reset()
        chatter = Intent.parse(phrase.meaning).act is Act.CHATTER
        return self._reply(None if chatter else phrase.text, referee.act(self._table, phrase))

    def _tell(self, teller: Teller, lines: Sequence[Event | Line], lang: str) -> list[Sentence]:
        return teller.tell(lines, lang, self._table.people, self.settings.current)

    def _reply(self, heard: str | None, outcome: Outcome) -> Reply:
        table, lang = self._table, referee.language(self._table)
        say = list(self._last_said) if outcome.repeats else []
        say += self._tell(table.teller, outcome.lines, outcome.lang or lang)
        if say or outcome.asks:
            say += self._tell(table.teller, self._new_notices(), lang)
        if outcome.asks:
            say += self._tell(table.teller, current.scene(table).prompt(), lang)
        if say:
            self._last_said = tuple(say)
        if say or outcome.verdict is not Verdict.IGNORE or table.phase is not self._phase:
            self._phase = table.phase
            self.changed()
        return replace(
            self._standing(),
            heard=heard,
            verdict=outcome.verdict,
            say=tuple(say),
            sound=outcome.sound,
        )

    def _new_notices(self) -> list[Event]:
        """The store and the settings share a card, so both may report the same trouble."""
        new = {*self.store.take_notices(), *self.settings.take_notices()} - self._noticed
        self._noticed |= new
        return [Event(notice) for notice in sorted(new)]

    def _standing(self) -> Reply:
        table, match = self._table, self._table.match
        reply = Reply(
            None,
            None,
            (),
            referee.language(table),
            turn=current.beneath(table).player(),
            choices=tuple(choice.text for choice in menu.choices(referee.offers(table))),
        )
        if match is None:
            return reply
        return replace(
            reply,
            score=dict(zip(match.players, match.game.score(match.state), strict=True)),
            over=match.over,
            winners=match.winners(match.state) or (),
            state=plain(match.state),
        )
