"""Writes the published `whisper-base` as two graphs, and the texts of its tokens.

The decoder takes several new tokens at once, with a mask that says which earlier ones each may
see. So one call advances a whole beam.
"""

import json
import re
from pathlib import Path

from tokenizers import Tokenizer

from voice_host.hearing.whisper.export import Builder, exporting

_SPECIAL = re.compile(r"<\|([a-z]+)\|>")
_LATIN = re.compile(r"[ -\u017f]+")
"""Leaving out the other scripts saves a fifth of the decoder's largest matrix."""


def _encoder(g: Builder, layers: int) -> None:
    """Its outputs are the keys and values of the sound, for each of the decoder's layers."""
    x = g.frames()
    for index in range(layers):
        x = g.layer(x, index, {})
    x = g.norm(x, "encoder.layer_norm")
    for index in range(layers):
        both = (f"decoder.layers.{index}.encoder_attn.{letter}_proj" for letter in "kv")
        g.outputs += g.by_head(g.linear(x, *both), 2)


def _decoder_layer(g: Builder, x: str, index: int) -> str:
    layer = f"decoder.layers.{index}"
    earlier, sound = ([f"{kind}_{of}{index}" for of in "kv"] for kind in ("earlier", "sound"))
    three = (f"{layer}.self_attn.{letter}_proj" for letter in "qkv")
    queries, *new = g.by_head(g.linear(g.norm(x, f"{layer}.self_attn_layer_norm"), *three), 3)
    keys, values = (g.op("Concat", *pair, axis=1) for pair in zip(earlier, new, strict=True))
    g.inputs += [*earlier, *sound]
    g.outputs += [keys, values]
    mixed = g.attend(queries, keys, values, "mask")
    x = g.op("Add", x, g.linear(mixed, f"{layer}.self_attn.out_proj"))
    asked = g.linear(g.norm(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn.q_proj")
    mixed = g.attend(*g.by_head(asked, 1), *sound)
    x = g.op("Add", x, g.linear(mixed, f"{layer}.encoder_attn.out_proj"))
    wide = g.op("Gelu", g.linear(g.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
    return g.op("Add", x, g.linear(wide, f"{layer}.fc2"))


def _decoder(g: Builder, layers: int, tokens: list[int]) -> None:
    """Its last output has the log-probabilities of those tokens."""
    x, g.inputs = "embedded", ["embedded", "mask"]
    for index in range(layers):
        x = _decoder_layer(g, x, index)
    rows = g.weight("decoder.embed_tokens.weight")[tokens]
    g.outputs.append(g.op("LogSoftmax", g.times(g.norm(x, "decoder.layer_norm"), rows)))


def export(source: Path, target: Path) -> None:
    layers = json.loads((source / "config.json").read_bytes())["decoder_layers"]
    tokenizer = Tokenizer.from_file(source / "tokenizer.json").compile()
    marks = ((_SPECIAL.fullmatch(mark.content), at) for at, mark in tokenizer.added_tokens.items())
    special = {name[1]: token for name, token in marks if name}
    end = special["endoftext"]
    texts = ((token, tokenizer.decode([token])) for token in range(end))
    kept = {end: ""} | {token: text for token, text in texts if _LATIN.fullmatch(text)}
    with exporting(source, target, "encoder") as g:
        _encoder(g, layers)
    with exporting(source, target, "decoder") as g:
        _decoder(g, layers, [*kept])
    table = {"special": special, "tokens": [*kept], "texts": [*kept.values()]}
    (target / "tokens.json").write_text(json.dumps(table), "ascii")
