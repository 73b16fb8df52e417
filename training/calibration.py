"""Fits the function that turns a reading into odds.

It learns from speakers and words that the network has not heard and that no benchmark uses, each
once where its words are an answer and once where they are not.
"""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnxruntime
import torch

from training import acoustics, corpus, questions, sentences, synthesis
from training.clip import Clip, excerpt, trimmed
from training.lexicon import neighbours
from voice_host import paths
from voice_host.hearing.endpointing import PAUSE, Endpointer
from voice_host.hearing.levels import FRAME
from voice_host.hearing.listener import AFTER_ANSWER
from voice_host.hearing.phonemes import network
from voice_host.hearing.phonemes.graph import HESITATION, graph_of
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.phonemes.reading import read
from voice_host.hearing.phonemes.search import Search
from voice_host.hearing.phonemes.signals import CANDIDATES, candidates, signals
from voice_host.hearing.phonemes.verdict import CALIBRATION, PRIOR
from voice_host.hearing.protocol import RATE, Samples, Utterance
from voice_host.hearing.whisper.network import Network
from voice_host.phrases import Phrase, Role, Vocabulary
from voice_host.wordgraph import Graph, Place, words

_QUESTIONS = ("dots", "dots", "colour", "yes-no", "animal", "number", "card", "card", "request")
_SOFT_EDGE = RATE // 6
_RHYMES = 0.5
"""The share of words that are heard where a word much like them is an answer."""
_BENDS, _PENALTY = 12, 1e-3


@dataclass(frozen=True)
class Row:
    """One look at an utterance."""

    signals: list[dict[str, float]]
    priors: list[float]
    right: int | None
    """Which candidate was said, if any."""


def _looks(sound: Samples) -> Iterator[tuple[Utterance, int]]:
    """Each utterance as it is first recognised, and where its samples begin."""
    ends = Endpointer()
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        ends.push(frame)
        if ends.silence == AFTER_ANSWER and not ends.too_long:
            utterance = ends.utterance()
            yield utterance, ends.position * FRAME - len(utterance.samples)
        elif ends.silence >= PAUSE:
            ends.close()


def _widened(vocabulary: Vocabulary, phrase: Phrase, carried: int, cost: float) -> Vocabulary:
    """With one more sentence, whose first words may stand for a carrier."""
    graph, core, said = Graph(end=vocabulary.graph.end), Place(), words(phrase.text)
    graph.start.add("", phrase.lang, vocabulary.graph.start)
    graph.start.add(" ".join(said[:carried]), phrase.lang, core, cost=cost if carried else 0.0)
    core.add(" ".join(said[carried:]), phrase.lang, graph.end, phrase)
    return replace(vocabulary, graph=graph)


class _Trials:
    def __init__(self, material: Path) -> None:
        self._material = material
        self._network = Network(network.folder())
        self._chance = np.random.default_rng(0)
        self._home = corpus.home(material, held_out=False)
        onnxruntime.set_seed(0)
        self._pipers = [synthesis.Piper(synthesis.piper_voice(v)) for v in synthesis.PIPER_VOICES]
        self._searches: dict[Vocabulary, Search] = {}

    def rows(self, clips: list[Clip], count: int) -> Iterator[Row]:
        groups: dict[str, list[Clip]] = {}
        for clip in corpus.for_calibration(self._material, clips):
            groups.setdefault(clip.source, []).append(clip)
        sources = (*("commons", "speechocean") * 4, *("antura", "commands") * 2, "kerstin")
        for number in range(count):
            clip = self._pick(groups[self._pick(sources)])
            if clip.source == "commons":
                clip = min(clip, self._pick(groups["commons"]), key=lambda c: len(c.phonemes))
            yield from self._real(excerpt(clip, self._chance) if clip.is_sentence else clip)
            if number % 4 == 0:
                yield from self._synthetic(random.Random(number))
            elif number % 4 == 1:
                yield from self._hesitation(random.Random(number))
            elif number % 8 == 2:
                yield from self._noise()
            if number % 2:
                yield from self._composed(random.Random(number))
        for lang, talk in zip(("de", "en"), self._home.talk, strict=True):
            for piece in np.array_split(talk, len(talk) // (15 * RATE)):
                sound = self._home.around(piece, "home", self._chance, RATE)
                for utterance, _ in _looks(sound):
                    for _ in range(2):
                        yield self._row(utterance, self._vocabulary(lang), None)

    def _pick(self, things):
        return things[self._chance.integers(len(things))]

    def _vocabulary(self, lang: str) -> Vocabulary:
        lang = lang if lang in paths.languages() else self._pick(("de", "hu"))
        return questions.vocabulary(lang, self._pick(_QUESTIONS))

    def _heard(self, speech: Samples) -> Iterator[tuple[Utterance, bool]]:
        """The looks at the speech and after it, and whether each has the whole of it."""
        condition = self._pick(("dry", "home", "home", "chatter"))
        before = RATE * (3 if condition == "chatter" else 1)
        for utterance, at in _looks(self._home.around(speech, condition, self._chance, before)):
            lacking = max(at - before, before + len(speech) - at - len(utterance.samples))
            if lacking < min(_SOFT_EDGE, len(speech) // 3):
                yield utterance, True
            elif lacking > 2 * _SOFT_EDGE and at + utterance.end > before:
                yield utterance, False

    def _real(self, clip: Clip) -> Iterator[Row]:
        usual = self._vocabulary(clip.lang)
        said = words(clip.text)
        known = next((p for p in usual.phrases if words(p.text) == said), None)
        role = Role.ANSWER if len(said) < 3 else Role.COMMAND
        phrase = known or Phrase(clip.text, clip.lang, "said", role)
        carried = self._chance.integers(len(said)) if self._chance.random() < 0.5 else 0
        cost = self._chance.uniform(1.2, 4.0)
        wider = usual if known else _widened(usual, phrase, carried, cost)
        rhyming = usual
        if len(said) == 1 and clip.lang in paths.languages() and self._chance.random() < _RHYMES:
            near = self._pick(neighbours(clip.phonemes, clip.lang, 20))
            rhyming = _widened(usual, Phrase(near, clip.lang, "near", Role.ANSWER), 0, 0.0)
        speed = 1.0 if clip.is_child else self._chance.uniform(0.95, 1.25)
        for utterance, whole in self._heard(acoustics.sped(clip.samples, speed)):
            yield self._row(utterance, wider, phrase.meaning if whole else None)
            if whole and not known:
                yield self._row(utterance, rhyming, None)
        for each in {wider, rhyming} - {usual}:
            self._searches.pop(each, None)

    def _synthetic(self, chance: random.Random) -> Iterator[Row]:
        """Only these have the close rivals of a real game: "red tractor", "blue tractor"."""
        vocabulary = self._vocabulary(chance.choice(paths.languages()))
        role = chance.choice((Role.ANSWER, Role.ANSWER, Role.COMMAND))
        own = [p for p in vocabulary.phrases if p.role is role and p.lang == vocabulary.lang]
        phrase = chance.choice(own)
        for utterance, whole in self._heard(
            trimmed(synthesis.espeak(phrase.text, phrase.lang, chance))
        ):
            yield self._row(utterance, vocabulary, phrase.meaning if whole else None)

    def _composed(self, chance: random.Random) -> Iterator[Row]:
        """A whole sentence or a breath, or talk that differs from one by a word."""
        vocabulary = self._vocabulary(chance.choice(("en", *paths.languages())))
        lang, role = vocabulary.lang, chance.choice((Role.ANSWER, Role.ANSWER, Role.COMMAND))
        text, phrase = sentences.draw(vocabulary, role, chance)
        talk = sentences.spoiled(text, vocabulary, chance) if chance.random() < 0.55 else None
        natural = lang == "en" and chance.random() < 0.6
        say = chance.choice(self._pipers).say if natural else synthesis.espeak
        for utterance, whole in self._heard(trimmed(say(talk or text, lang, chance))):
            if whole:
                yield self._row(utterance, vocabulary, None if talk else phrase.meaning)

    def _hesitation(self, chance: random.Random) -> Iterator[Row]:
        lang = chance.choice(paths.languages())
        text = chance.choice(accent(lang).hesitations)
        speech = trimmed(synthesis.espeak(text, "en" if text == "hm" else lang, chance))
        for utterance, whole in self._heard(speech):
            yield self._row(utterance, self._vocabulary(lang), HESITATION if whole else None)

    def _noise(self) -> Iterator[Row]:
        """Played backwards, a noise is new to the network."""
        noise = acoustics.sped(
            self._pick(self._home.noises)[::-1].copy(), self._chance.uniform(0.6, 1.4)
        )
        for utterance, _ in _looks(self._home.around(noise, "home", self._chance, RATE)):
            yield self._row(utterance, self._vocabulary(self._pick(paths.languages())), None)

    def _row(self, utterance: Utterance, vocabulary: Vocabulary, meaning: str | None) -> Row:
        if vocabulary not in self._searches:
            self._searches[vocabulary] = Search(graph_of(vocabulary))
        reading = read(self._network, self._searches[vocabulary], utterance, vocabulary.lang)
        found = candidates(reading)
        return Row(
            [signals(match, [*found.values()], reading, utterance) for match in found.values()],
            [PRIOR[phrase.role] for phrase in found],
            next((at for at, phrase in enumerate(found) if phrase.meaning == meaning), None),
        )


def gather(material: Path, clips: list[Clip], count: int = 1800) -> list[Row]:
    return [row for row in _Trials(material).rows(clips, count) if row.signals]


def fit(rows: list[Row]) -> None:
    names = [*rows[0].signals[0]]
    x, priors = (
        torch.zeros(len(rows), CANDIDATES, len(names)),
        torch.full((len(rows), CANDIDATES), -1e4),
    )
    for at, row in enumerate(rows):
        x[at, : len(row.signals)] = torch.tensor([[*each.values()] for each in row.signals])
        priors[at, : len(row.priors)] = torch.tensor(row.priors)
    right = torch.tensor([CANDIDATES if row.right is None else row.right for row in rows])
    torch.manual_seed(0)
    shapes = (len(names),), (len(names), _BENDS), (_BENDS,)
    linear, inner, outer = weights = [(0.1 * torch.randn(each)).requires_grad_() for each in shapes]
    optimiser = torch.optim.LBFGS(weights, max_iter=400, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        logits = torch.nn.functional.pad(x @ linear + (x @ inner).tanh() @ outer + priors, (0, 1))
        value = torch.nn.functional.cross_entropy(logits, right)
        value = value + _PENALTY * (
            inner.square().sum() + outer.square().sum() + linear.square().sum() / 4
        )
        value.backward()
        return value

    optimiser.step(loss)
    print(f"Calibrated on {len(rows)} looks, to a loss of {loss().item():.3f}")

    def named(values: torch.Tensor) -> dict[str, float]:
        return {name: round(value, 3) for name, value in zip(names, values.tolist(), strict=True)}

    bends = [
        (round(size, 3), named(each)) for size, each in zip(outer.tolist(), inner.T, strict=True)
    ]
    CALIBRATION.write_text(json.dumps({"linear": named(linear), "bends": bends}, indent=1) + "\n")
