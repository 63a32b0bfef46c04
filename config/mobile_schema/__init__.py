"""The schema for phones: the same requests and replies, for generators that can't do unions."""
