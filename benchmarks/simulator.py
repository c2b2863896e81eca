"""The simulator's speed, beside Catanatron's random play in the same run."""

import time

from catanatron import Color, Game, RandomPlayer
from measure import verdict
from versions import CURRENT

from kitpress import bundled
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.engine.simulation import simulate

SECONDS = 4.0
SKILLED_GAMES = 2000


def catanatron_rate() -> float:
    """Every action of a player counts, except rolling the dice."""
    decisions, seed, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        seed += 1
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
        game.play()
        decisions += sum(action.action_type.name != "ROLL" for action in game.state.actions)
    return decisions / spent


def our_rate(kit: str) -> float:
    """With every statistic gathered, as `kitpress simulate` does."""
    _, game = open_game(KitChoice(kit))
    decisions, seed, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        seed += 1
        decisions += simulate(game, 40, seed, "random").decisions
    return decisions / spent


def main() -> None:
    peer = catanatron_rate()
    print(f"Catanatron, random play: {peer:,.0f} decisions a second")
    for kit in bundled.kits():
        rate = our_rate(kit)
        print(
            f"{kit}, random play: {rate:,.0f} a second, {rate / peer:.1f}x "
            f"{verdict(rate >= 2 * peer, '2x')}"
        )
        command = ["simulate", kit, "--games", SKILLED_GAMES, "--jobs"]
        one, two = (CURRENT.kitpress(*command, jobs).cost() for jobs in (1, 2))
        gain = one.seconds / two.seconds
        met = two.seconds <= 30 and gain >= 1.7
        times = f"{one.seconds:.1f} s with one job, {two.seconds:.1f} s with two, {gain:.2f}x"
        print(f"{kit}, {SKILLED_GAMES} skilled games: {times} {verdict(met, '30 s, 1.7x')}")
        few = CURRENT.kitpress("simulate", kit, "--games", SKILLED_GAMES // 10).cost()
        print(
            f"{kit}, memory: {few.megabytes:.0f} MB for a tenth of the games, "
            f"{one.megabytes:.0f} MB for all"
        )


if __name__ == "__main__":
    main()
