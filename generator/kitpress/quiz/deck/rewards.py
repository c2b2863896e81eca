"""Deals a kit's rewards onto a deck of any size, in the proportions of its table."""

from collections.abc import Mapping, Sequence

from kitpress.diagnostics import Report
from kitpress.kit.schema import CopiesSchema
from kitpress.source import Fields, validate


def read_rewards(table: Sequence[Fields], report: Report) -> list[tuple[Fields, int]]:
    rewards = []
    for line in table:
        copies = Fields(line.span, (pair for pair in line.items() if pair[0] == "copies"))
        reward = Fields(line.span, (pair for pair in line.items() if pair[0] != "copies"))
        if (read := validate(CopiesSchema, copies, report, "rewards")) and read.copies:
            rewards.append((reward, read.copies))
    return rewards


def deal(
    table: Sequence[tuple[Fields, int]], ids: Sequence[str], kept: Mapping[str, object]
) -> list[Fields]:
    """Returns a reward for each card. Each kind is spread evenly over the topics.

    A card in `kept` keeps the reward that it was printed with, if the table has one left.
    """
    total = sum(copies for _, copies in table)
    exact = [copies * len(ids) / total for _, copies in table]
    shares = [int(share) for share in exact]
    for at in sorted(range(len(table)), key=lambda at: shares[at] - exact[at])[
        : len(ids) - sum(shares)
    ]:
        shares[at] += 1
    dealt: dict[str, Fields] = {}
    for at, (reward, _) in enumerate(table):
        for id in ids:
            if shares[at] and id not in dealt and kept.get(id) == reward:
                dealt[id] = reward
                shares[at] -= 1
    spread = sorted(
        ((n + 0.5) / share, at) for at, share in enumerate(shares) for n in range(share)
    )
    rest = (table[at][0] for _, at in spread)
    return [dealt[id] if id in dealt else next(rest) for id in ids]
