"""The processor time that the largest vocabularies take: to build, to prepare, and to search.

Every question has a new graph, so each search here is its graph's first. The network is left out.
"""

import random
import time
from statistics import mean, median

import typer

from benchmarks.hearing import synthetic
from benchmarks.hearing.report import show
from training import sentences
from voice_host.hearing.phonemes import network
from voice_host.hearing.phonemes.graph import graph_of
from voice_host.hearing.phonemes.reading import read
from voice_host.hearing.phonemes.search import Search
from voice_host.hearing.protocol import Utterance
from voice_host.hearing.whisper.network import Network
from voice_host.language.names import first_names
from voice_host.phrases import Role
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

# The game, and how many players it is given. With none, it asks for their names.
_TABLES = (("ludo", 2), ("muh-muh", 4), ("quartet", 4), ("farmerama", 4), ("ludo", 0))


def _times(encoder: Network, game: str, players: int, lang: str, turns: int) -> list[list[float]]:
    request, chance = Request.checked(game, first_names(lang)[:players], lang), random.Random(0)
    session = Session(Store.in_memory(), SettingsFile.in_memory(), request)
    reply, times = session.start(), []
    for _ in range(turns):
        began = time.process_time()
        search = Search(graph_of(vocabulary := session.vocabulary()))
        prepared = time.process_time() - began
        text, _ = sentences.draw(vocabulary, Role.ANSWER, chance)
        sound = synthetic.speak(text, lang, "espeak")
        chances = read(encoder, search, Utterance(sound, 0, len(sound)), lang).chances
        session.changed()
        search = Search(graph_of(session.vocabulary()))
        began = time.process_time()
        search.run(chances)
        times.append([1000 * prepared, 1000 * (time.process_time() - began)])
        if players and reply.choices:
            reply = session.typed(chance.choice(reply.choices))
        session.changed()
    return times


def main(lang: str = "de", turns: int = 20) -> None:
    encoder = Network(network.folder())
    rows = [("ms: median, mean, most", "vocabulary and prepare", "search")]
    for game, players in _TABLES:
        columns = zip(*_times(encoder, game, players, lang, turns), strict=True)
        cells = (f"{median(ms):.0f}, {mean(ms):.0f}, {max(ms):.0f}" for ms in columns)
        rows.append((game if players else "seating", *cells))
    show(rows)


if __name__ == "__main__":
    typer.run(main)
