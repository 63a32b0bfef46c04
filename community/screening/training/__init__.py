"""Trains and measures the screening model. Screening itself never imports this."""
