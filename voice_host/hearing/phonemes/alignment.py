"""Where in the sound a sentence fits badly.

A child's accent costs a little everywhere. Another word costs a lot in one place.
"""

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS
from voice_host.hearing.protocol import Matrix

_LEAST = 1e-12


def losses(sounds: str, chances: Matrix) -> NDArray[np.float64]:
    """Nats behind the best free path, in the gaps (even places) and at the sounds (odd places)."""
    symbols = np.full(2 * len(sounds) + 1, BLANK)
    symbols[1::2] = [SYMBOLS.index(sound) for sound in sounds]
    costs = -np.log(np.maximum(chances[:, symbols], _LEAST))
    # Two columns of padding on the left, so that every place has two before it.
    totals = np.full((len(costs) + 1, len(symbols) + 2), np.inf)
    totals[0, 2] = 0.0
    no_leap = np.where(symbols == BLANK, np.inf, 0.0)
    for step, row in enumerate(costs):
        last = totals[step]
        totals[step + 1, 2:] = row + np.minimum(
            np.minimum(last[2:], last[1:-1]), last[:-2] + no_leap
        )
    lost = np.zeros(len(symbols))
    at = len(symbols) - 1 - int(totals[-1, -2] < totals[-1, -1])
    for step in reversed(range(len(costs))):
        lost[at] += costs[step, at]
        before = totals[step, at : at + 3].tolist()[::-1][: 2 + at % 2]
        at -= before.index(min(before))
    return np.maximum(lost, 0.0)
