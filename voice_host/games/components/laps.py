"""What the rolls of Ludo's light way tell about the length of a lap.

Nobody says which animal moves, or that a roll was too high to use. So only the steps that a child's
animals still have to go between them are followed, for each length that the lap may have.
"""

from dataclasses import dataclass, replace
from typing import Self

_OUT = 0


@dataclass(frozen=True)
class Trail:
    """One child's reports since their path was last empty."""

    reports: tuple[int, ...] = ()
    """A roll; its negative if an animal got home with it; 0 for an animal that came out."""
    threes: int = 0
    """Rolls that may have brought an animal out, though nobody said so."""
    broken: bool = False
    """Something happened that the reports do not hold."""

    @classmethod
    def to(cls, path: tuple[int, ...]) -> Self:
        """For animals that stand so many steps from their barn."""
        return cls((_OUT,) * len(path) + (1,) * sum(path))

    def rolled(self, dots: int, *, may_come_out: bool = False) -> Self:
        return replace(self, reports=(*self.reports, dots), threes=self.threes + may_come_out)

    def came_out(self) -> Self:
        """With the last roll."""
        return replace(self, reports=(*self.reports[:-1], _OUT), threes=self.threes - 1)

    def walked(self) -> Self:
        """With the last roll, which therefore brought no animal out."""
        return replace(self, threes=self.threes - 1)

    def arrived(self, *, may_come_out: bool) -> Self:
        """With the last roll, which therefore brought no animal out."""
        reports = (*self.reports[:-1], -self.reports[-1])
        return replace(self, reports=reports, threes=self.threes - may_come_out)

    def not_arrived(self) -> Self:
        return replace(self, reports=(*self.reports[:-1], abs(self.reports[-1])))

    @property
    def steps(self) -> int | None:
        """How far the animal has come, if only one has ever been out."""
        alone = self.reports.count(_OUT) == 1 and min(self.reports) >= 0
        return sum(self.reports) if alone else None

    def to_go(self, length: int) -> set[int]:
        """Every total that can be left on a lap of this length. None is left if it cannot be."""
        totals, out = {0}, 0
        for report in self.reports:
            if report == _OUT:
                totals, out = {total + length for total in totals}, out + 1
            elif report < 0:
                out -= 1
                totals = {t + report for t in totals if out <= t + report <= out * length}
            else:
                # A roll is wasted only if it would take every animal past its food.
                wasted = {total for total in totals if total <= out * (report - 1)}
                totals = wasted | {total - report for total in totals if total - report >= out}
        return totals
