"""Plays two versions of a game with the same luck, and finds the differences that are real."""

import math
import pickle
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitpress.engine.pool import Pool
from kitpress.engine.protocol import Game, Measure
from kitpress.engine.simulation import Match, batches, unpacked
from kitpress.engine.statistics import Estimate, Sample, z_for
from kitpress.engine.summary import Summary, estimate_as_json


class Difference(NamedTuple):
    name: str
    measure: Measure
    before: float
    after: float
    change: Estimate

    @property
    def beyond_noise(self) -> bool:
        return self.change.low > 0 or self.change.high < 0


@dataclass
class Comparison:
    before: Summary
    after: Summary
    # The change in each pair of games. Both had the same luck, so luck has little effect on it.
    paired: defaultdict[str, Sample] = field(default_factory=lambda: defaultdict(Sample))

    def differences(self) -> list[Difference]:
        """Returns each measure's change. More measures get wider intervals, to rule out luck."""
        names = [name for name in self.before.measures if name in self.after.measures]
        z = z_for(len(names))
        found = []
        for name in names:
            before, after = (side.samples.get(name, Sample()) for side in (self.before, self.after))
            paired = self.paired.get(name, Sample())
            all_paired = paired.games == before.games == after.games
            margin = z * (paired.error if all_paired else math.hypot(before.error, after.error))
            if self.before.measures[name].is_share:
                # Wilson's bound on a change so rare that none of these games showed it.
                margin = max(margin, z * z / (min(before.games, after.games) + z * z))
            change = after.mean - before.mean
            interval = Estimate(change, change - margin, change + margin)
            found.append(
                Difference(name, self.before.measures[name], before.mean, after.mean, interval)
            )
        return found

    def as_json(self) -> dict[str, Any]:
        differences = {
            found.name: {**estimate_as_json(found.change), "beyond_noise": found.beyond_noise}
            for found in self.differences()
        }
        return {
            **self.before.as_json(),
            "compared": self.after.as_json(),
            "differences": differences,
        }


def compare(before: Game, after: Game, match: Match, games: int, pool: Pool) -> Comparison:
    whole = Comparison(match.empty_summary(before), match.empty_summary(after))
    sent = pickle.dumps(before), pickle.dumps(after)
    tasks = ((sent, match, batch) for batch in batches(range(1, games + 1)))
    for part in pool.map(_compare_batch, tasks):
        whole.before.merge(part.before)
        whole.after.merge(part.after)
        for name, sample in part.paired.items():
            whole.paired[name].merge(sample)
        pool.progress(2 * part.before.games)
    return whole


def _compare_batch(task: tuple[tuple[bytes, bytes], Match, range]) -> Comparison:
    sent, match, numbers = task
    before, after = map(unpacked, sent)
    part = Comparison(match.empty_summary(before), match.empty_summary(after))
    for number in numbers:
        old, new = match.play(before, number), match.play(after, number)
        part.before.add(old, number)
        part.after.add(new, number)
        for name in old.readings.keys() & new.readings.keys():
            (old_total, old_cases), (new_total, new_cases) = old.readings[name], new.readings[name]
            if old_cases == new_cases == 1:
                part.paired[name].add(new_total - old_total)
    return part
