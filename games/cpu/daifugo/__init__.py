"""The CPU players of Daifugō. docs/cpu-daifugo.md describes how they play.

`viewing` turns a view into a `position`, which is made of `bits`. `simple` has the rule-based
players, and `plan` splits a hand into plays for them. `strong` is built from the rest:

- `reading` notes what each play and pass suggests, and `beliefs` turns that into probabilities.
- `outlook` works out how likely a play is to stand.
- `features` describes each move as numbers, from which a network predicts the round's result.

Training compiles all but `viewing`, `sprinter` and `players`, so they keep to the part of Python
that numba knows: functions, loops, tuples and lists, with no methods or generator expressions.
"""
