"""Farmerama: four farms worked at the same time, hosted or refereed in full.

`flow` has the order of a round. Its phases are in `tasks`, `actions` and `final_score`.
"""

from dataclasses import replace

from voice_host.games.farmerama import farm_repairs, flow, repairs, reports

GAME = replace(
    flow.PLAY,
    repairs=[*repairs.REPAIRS, *farm_repairs.REPAIRS],
    queries=reports.QUERIES,
    standing=reports.standing,
    put_back=reports.put_back,
)
