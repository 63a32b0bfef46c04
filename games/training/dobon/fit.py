"""Trains the value network of Dobon's `strong` player, and writes games/cpu/dobon/weights.npz.

python -m games.training.dobon.fit
"""

from games.cpu.dobon.network import NAME, WEIGHTS
from games.training.dobon.tables import open_tables
from games.training.q_learning import Course, Learner, Output, can_compile, run_command

HIDDEN = (128, 64, 32)
OUTPUTS = (Output(unit=50),)
TABLES = 768
COURSE = Course(rate=0.001, batches=180, lessons=180, weights=WEIGHTS, name=NAME)


def main() -> None:
    run_command(
        COURSE, lambda rng: Learner(open_tables(TABLES, rng, can_compile()), HIDDEN, OUTPUTS, rng)
    )


if __name__ == "__main__":
    main()
