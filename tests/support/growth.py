"""Compares what is sent today with what an earlier release sent."""


def still_says(now, then):
    """Replies may have gained fields since."""
    if isinstance(then, dict):
        return all(still_says(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(still_says, now, then))
    return now == then
