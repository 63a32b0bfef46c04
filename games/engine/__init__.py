"""The rules of play. A state and an action give a new state and events: no Django, clock or I/O."""
