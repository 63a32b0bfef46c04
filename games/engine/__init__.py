"""The rules of the games. A state and an action give a new state and a list of events.

Nothing here uses Django, the clock, I/O or a random generator.
"""
