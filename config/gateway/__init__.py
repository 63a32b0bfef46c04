"""A thin ASGI layer. It does all the waiting, so that sync Django needs only a few threads."""
