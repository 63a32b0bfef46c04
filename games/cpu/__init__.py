"""The CPU players. They decide from what their own seat can see, and depend only on the engine."""
