"""The CPU players of Dobon. docs/cpu-dobon.md describes how they play.

`simple` and `trapper` have the rule-based players. The `strong` player is built from the rest:

- `position` turns a view into a `playout.Round`, with a `reading` of what each hand may hold.
- `odds`, `outlook` and `replies` turn the readings into probabilities.
- `features` describes each move as numbers, and `network` gives it a value.
- `search` adds playouts on deals from `sampling`, in which the rivals play as `opponent`.

Training compiles the modules that games/training/dobon/compiled.py lists, so they keep to the part
of Python that numba knows: functions, loops, tuples and lists, with no methods or generator
expressions.
"""
