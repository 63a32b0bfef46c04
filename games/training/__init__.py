"""Fits and measures the networks of the `strong` players. The service never runs this code."""

# Importing this before numpy keeps BLAS to one thread, so that a training run can be repeated.
import games.cpu  # noqa: F401
