"""The console. Django imports this before any model, so its pages load from `apps.py`."""
