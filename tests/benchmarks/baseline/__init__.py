"""The service with one more route, to compare an action with: a bare DRF view that writes."""
