"""CPU players for Dobon."""
