"""CPU players. They decide from what their seat can see, and import the engine alone."""
