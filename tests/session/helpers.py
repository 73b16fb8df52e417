"""A session on a real SQLite store, driven by typed or spoken phrases."""

from voice_host.catalog import GAMES
from voice_host.engine import JUST_PLAY
from voice_host.language.matching import match
from voice_host.phrases import Heard, Verdict
from voice_host.playtest import position
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

__all__ = ["Family", "position", "text"]


def text(reply):
    return " ".join(sentence.text for sentence in reply.say)


class Family:
    def __init__(self, game=None, players=(), lang=None, options=None, *, like=None, **request):
        """With `like`, the same home is opened again. A named game is counted, unless told."""
        self.store = like.store if like else Store.in_memory()
        self.settings = like.settings if like else SettingsFile.in_memory()
        chosen = {**self.settings.current.house_rules.get(game, {}), **(options or {})}
        if game and JUST_PLAY in GAMES[game].options and JUST_PLAY.name not in chosen:
            options = {**(options or {}), JUST_PLAY.name: "off"}
        self.request = Request.checked(game, players, lang, options, **request)
        self.now = 0.0

    def start(self):
        self.session = Session(self.store, self.settings, self.request)
        self.reply = self.session.start()
        return self

    def restart(self):
        """As after a kill."""
        return Family(like=self).start()

    def types(self, *lines):
        for line in lines:
            self.reply = self.session.typed(line)
        return self.reply

    def listens_for(self, words):
        """What these words mean, if they can be heard now."""
        return match(self.session.vocabulary().graph, words)

    def says(self, words, verdict=Verdict.ACCEPT, after=3.0, **heard):
        """An utterance of half a second. Words that are not listened for are talk."""
        phrase = None if verdict is Verdict.IGNORE else self.listens_for(words)
        start, self.now = self.now + after, self.now + after + 0.5
        verdict = verdict if phrase else Verdict.IGNORE
        self.reply = self.session.heard(Heard(verdict, phrase, start, self.now, **heard))
        if self.reply.say:
            self.session.spoke(self.now, self.now)
        return self.reply

    def waits(self, seconds):
        """The replies that the timers give."""
        replies = []
        for _ in range(seconds):
            replies.append(self.session.tick(self.now))
            self.now += 1
        return [reply for reply in replies if reply]
