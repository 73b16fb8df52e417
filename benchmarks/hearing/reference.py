"""Checks the spectrogram, tokens and 8-bit graphs against `transformers` in full precision.

Needs `pip install transformers torch`.
"""

import numpy as np
import torch
import typer
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from benchmarks.hearing import synthetic
from benchmarks.hearing.report import share, show
from voice_host import models
from voice_host.hearing.protocol import RATE
from voice_host.hearing.whisper import graphs
from voice_host.hearing.whisper.network import Network
from voice_host.hearing.whisper.search import opening
from voice_host.hearing.whisper.spectrogram import compress, mel_power
from voice_host.hearing.whisper.tokens import Tokens

_SAID = {"en": "the red tractor is on top", "de": "grüne Schubkarre", "hu": "sárga madárijesztő"}
_SECONDS = 4
_FRAMES = 50 * _SECONDS


def _reference(size: str) -> WhisperForConditionalGeneration:
    model = WhisperForConditionalGeneration.from_pretrained(models.whisper(size)).eval()
    encoder = model.model.encoder
    positions = encoder.embed_positions.weight[:_FRAMES]
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(positions)
    encoder.config.max_source_positions = _FRAMES
    return model


@torch.no_grad()
def _compare(size: str) -> tuple[object, ...]:
    model, processor = _reference(size), WhisperProcessor.from_pretrained(models.whisper(size))
    network, tokens = Network(graphs.folder(size)), Tokens(graphs.folder(size))
    mel_errors, errors, same = [], [], []
    for lang, text in _SAID.items():
        written = [token for word in text.split() for token in tokens.encode(word)]
        assert written == processor.tokenizer.encode(f" {text}", add_special_tokens=False), text
        for speaker in synthetic.speakers(lang):
            sound = np.pad(synthetic.speak(text, lang, speaker), (0, _SECONDS * RATE))
            sound = sound[: _SECONDS * RATE]
            theirs = processor.feature_extractor(sound, sampling_rate=RATE, max_length=len(sound))
            mel = compress(mel_power(sound, network.mel_filters))
            mel_errors.append(np.abs(mel - theirs.input_features[0]).max())
            ids = [token for _, token in opening(tokens, (), [lang])[0]] + written
            ours = network.encode(mel)[1].grow(list(enumerate(ids, -1)))[3:]
            logits = model(torch.tensor(mel[None]), decoder_input_ids=torch.tensor([ids])).logits
            expected = logits[0, 3:].log_softmax(-1).numpy()
            errors += list(np.abs(ours - expected)[range(len(written)), written])
            same += list(ours.argmax(1) == expected.argmax(1))
    return size, f"{max(mel_errors):.0e}", f"{np.mean(errors):.2f}", share(sum(same), len(same))


def main() -> None:
    headings = ("model", "largest spectrogram error", "mean error a token, nats", "same best token")
    show([headings, *map(_compare, graphs.SIZES)])


if __name__ == "__main__":
    typer.run(main)
