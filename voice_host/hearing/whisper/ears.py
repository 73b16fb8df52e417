"""The two Whisper models, and what each is shown."""

from voice_host.hearing.protocol import Utterance
from voice_host.hearing.whisper import graphs
from voice_host.hearing.whisper.network import Network
from voice_host.hearing.whisper.pitch import stretch
from voice_host.hearing.whisper.scorer import Plan, Reading, hint_words, read
from voice_host.hearing.whisper.spectrogram import spectrogram
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.hearing.whisper.voiceprint import voiceprint

_SHORTLIST = 2
_QUICK_SECONDS, _CAREFUL_SECONDS = 4, 6
"""Whisper was taught on 30. The nearer a window comes to that, the better and slower it reads."""


class Ears:
    """A quick model for every utterance, and a larger one for a second opinion."""

    def __init__(self, threads: int | None = None) -> None:
        quick, careful = map(graphs.folder, graphs.SIZES)
        self.tokens = Tokens(quick)
        self._quick = Network(quick, threads)
        self._careful = Network(careful, threads)

    def first(self, utterance: Utterance, plan: Plan) -> tuple[Reading, bytes | None]:
        """The quick model's reading, and the utterance's voiceprint."""
        # Only this model hears a child's voice lowered: the two then make different mistakes.
        lower_by = stretch(utterance.samples[utterance.start : utterance.end])
        mel = spectrogram(utterance, self._quick.mel_filters, _QUICK_SECONDS, lower_by)
        frames, tree = self._quick.encode(mel)
        reading = read(tree, plan, plan.hints, self.tokens, utterance.seconds)
        return reading, voiceprint(frames, utterance)

    def second(self, utterance: Utterance, plan: Plan, first: Reading) -> list[Reading]:
        """The larger model reads twice, since hints tell answers apart but drown all else.

        With hints, it is shown the favourites so far too. It sees the usual ones backwards,
        because their order sways Whisper a little.
        """
        mel = spectrogram(utterance, self._careful.mel_filters, _CAREFUL_SECONDS)
        _, tree = self._careful.encode(mel)
        unhinted = read(tree, plan, (), self.tokens, utterance.seconds)
        favourites = (*first.favourites(_SHORTLIST), *unhinted.favourites(_SHORTLIST))
        own = (phrase for phrase in favourites if phrase.lang == plan.vocabulary.lang)
        added = [word for phrase in own for word in hint_words(phrase) if word not in plan.hints]
        hints = [*dict.fromkeys(added), *reversed(plan.hints)]
        return [unhinted, read(tree.fresh(), plan, hints, self.tokens, utterance.seconds)]
