"""Farmerama: four farms worked at the same time, hosted or refereed in full.

`flow` has the order of a round. Its phases are in `tasks`, `bonus`, `hosting` or `actions`, and
`final_score`.
"""

from dataclasses import replace

from voice_host.games.farmerama import box_repairs, breaths, farm_repairs, flow, repairs, reports

GAME = replace(
    flow.PLAY,
    repairs=[*repairs.REPAIRS, *box_repairs.REPAIRS, *farm_repairs.REPAIRS, *breaths.JOINING],
    queries=reports.QUERIES,
    standing=reports.standing,
    put_back=reports.put_back,
)
