"""From the examples to the shipped weights: python -m training.understanding ENCODER WORK

ENCODER is the published model's folder. An encoder that is already in WORK is trained further.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from training.understanding import examples
from training.understanding.examples import Example
from training.understanding.networks import SHARPNESS, Encoder, Letters
from training.understanding.spoiling import spoiled
from voice_host.understanding.learned import text

_WEIGHTS = Path(text.__file__).with_name("weights.safetensors")
_TOPICS = examples.topics()
_NUMBER = {topic: at for at, topic in enumerate(_TOPICS)}
_GAMES = sorted({game for each in _TOPICS.values() for game in each["games"]} - {"any"})
_CLOSED = {
    game: torch.tensor([not {game, "any"} & {*each["games"]} for each in _TOPICS.values()])
    for game in _GAMES
}

Features = Callable[[list[str], str], list[int]]


def _as_heard(example: Example, chance: Random, spoil: float) -> list[str]:
    if chance.random() < spoil:
        return text.split(spoiled(example.text, chance, chance.uniform(0.03, 0.19)))
    marked = chance.random() < 0.6
    return [word for word in text.split(example.text) if marked or word != text.ASKS]


def _closed(example: Example, chance: Random) -> Tensor:
    return _CLOSED[chance.choice(_GAMES if "any" in example.games else example.games)]


def _loss(scores: Tensor, batch: Sequence[Example], chance: Random) -> Tensor:
    """Mostly among one game's topics. A little among all, since a plug-in has a mixture."""
    right = torch.tensor([_NUMBER[example.topic] for example in batch])
    closed = torch.stack([_closed(example, chance) for example in batch])
    among_all = functional.cross_entropy(scores, right, label_smoothing=0.1)
    return functional.cross_entropy(scores.masked_fill(closed, -1e4), right) + 0.2 * among_all


def _train(
    network: nn.Module,
    data: Sequence[Example],
    features: Features,
    *,
    epochs: int,
    size: int,
    rate: float,
    spoil: float,
) -> None:
    chance, steps = Random(0), epochs * -(-len(data) // size)
    optimizer = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 100, 1 - step / steps)
    )
    network.train()
    for epoch in range(epochs):
        heard = [(features(_as_heard(e, chance, spoil), e.lang), e) for e in data]
        heard.sort(key=lambda pair: len(pair[0]) * chance.uniform(0.9, 1.1))
        batches = [heard[at : at + size] for at in range(0, len(heard), size)]
        total = 0.0
        for batch in chance.sample(batches, len(batches)):
            loss = _loss(network([each for each, _ in batch]), [e for _, e in batch], chance)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(
            f"{type(network).__name__}, epoch {epoch + 1}: {total / len(batches):.3f}", flush=True
        )


@torch.no_grad()
def _start_at_the_means(encoder: Encoder, data: Sequence[Example], features: Features) -> None:
    encoder.eval()
    for topic, at in _NUMBER.items():
        some = Random(at).sample([e for e in data if e.topic == topic], 12)
        meanings = encoder.meaning([features(text.split(e.text), e.lang) for e in some])
        encoder.topics[at] = meanings.mean(0)
    encoder.topics -= encoder.topics.mean(0)


def _calibrate(
    networks: Sequence[tuple[nn.Module, Features]], data: Sequence[Example], speller: text.Speller
) -> Tensor:
    """Each network's weight if all words are known, and if none is, as held-out examples ask."""
    chance = Random(1)
    heard = [(_as_heard(e, chance, spoil), e) for spoil in (0, 1) for e in data]
    closed = torch.stack([_closed(e, chance) for _, e in heard])
    right = torch.tensor([_NUMBER[e.topic] for _, e in heard])
    with torch.no_grad():
        scores = torch.stack(
            [
                torch.cat([network.eval()([features(words, e.lang)]) for words, e in heard])
                for network, features in networks
            ]
        )
    strange = torch.tensor([speller.strangeness(words, e.lang) for words, e in heard])
    weights = torch.full((2, 2), 0.5, requires_grad=True)
    optimizer = torch.optim.Adam([weights], 0.02)
    for _ in range(200):
        trust = weights @ torch.stack([1 - strange, strange])
        both = (trust[..., None] * scores).sum(0).masked_fill(closed, -1e4)
        optimizer.zero_grad()
        functional.cross_entropy(both, right).backward()
        optimizer.step()
    for name, each in zip(("encoder", "letters", "both"), (*scores, both), strict=True):
        hits = (each.masked_fill(closed, -1e4).argmax(1) == right).float().view(2, -1).mean(1)
        print(f"{name}: {hits[0]:.1%} of held-out examples right, and {hits[1]:.1%} spoiled")
    return weights.detach()


def _lexicon(data: Sequence[Example], lang: str) -> list[str]:
    """Words that were used once stay out, so that training meets unknown words as play does."""
    counts = Counter(word for e in data if e.lang == lang for word in text.split(e.text))
    return [word for word, n in counts.most_common() if n > 1]


def main(source: Path, work: Path) -> None:
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    data, held_out = examples.for_training()
    vocabulary = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    kept = text.kept_pieces(vocabulary)
    pieces = text.Pieces(vocabulary[at] for at in kept)
    lexicons = {lang: _lexicon(data, lang) for lang in sorted({e.lang for e in data})}
    speller = text.Speller(lexicons, pieces)

    def rows(words: list[str], lang: str) -> list[int]:
        return pieces.rows(speller.mend(words, lang))

    def groups(words: list[str], _lang: str) -> list[int]:
        return text.letter_groups(words)

    letters = Letters(len(_TOPICS))
    encoder = Encoder(load_file(source / "model.safetensors"), kept, len(_TOPICS))
    if (earlier := work / "encoder.pt").exists():
        encoder.load_state_dict(torch.load(earlier))
    else:
        _start_at_the_means(encoder, data, rows)
    _train(letters, data, groups, epochs=20, size=256, rate=8e-3, spoil=0.65)
    _train(encoder, data, rows, epochs=3, size=48, rate=1.6e-3, spoil=0.5)
    torch.save(encoder.state_dict(), earlier)
    torch.save(letters.state_dict(), work / "letters.pt")

    trust = _calibrate([(encoder, rows), (letters, groups)], held_out, speller)
    table = letters.groups.weight.detach()
    step = table.abs().max() / 127
    tensors = encoder.state_dict() | {
        "trust": trust,
        "topics": SHARPNESS * functional.normalize(encoder.topics.detach()),
        "letters.bias": letters.topics.bias.detach(),
    }
    tensors = {name: tensor.half() for name, tensor in tensors.items()}
    tensors["letters.groups"] = (table / step).round().to(torch.int8)
    tensors["letters.topics"] = step * letters.topics.weight.detach()
    about = {"topics": _TOPICS, "lexicons": lexicons}
    save_file(tensors, _WEIGHTS, {name: json.dumps(each) for name, each in about.items()})


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
