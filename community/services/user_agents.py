"""What a User-Agent header says about its sender."""

import re

_LONGEST = 500
# Cubot makes phones.
_CRAWLER = re.compile(
    r"(?<!cu)bot\b|crawl|spider|slurp|scrape|archiver|preview|lighthouse|facebookexternalhit"
    r"|mediapartners|google-?(?:other|inspectiontool|read-aloud)|-google\b|y!j-|hatena|\+https?://",
    re.IGNORECASE,
)


def is_crawler(user_agent: str) -> bool:
    return bool(_CRAWLER.search(user_agent[:_LONGEST]))


def browser(user_agent: str) -> str:
    """The family and major version, such as "Mobile Safari 17", or "" if it can't be told."""
    # Imported on first use: its rules take half a second and 7 MB, and only bug reports need them.
    from ua_parser import parse_user_agent

    found = parse_user_agent(user_agent[:_LONGEST])
    return f"{found.family[:50]} {(found.major or '')[:9]}".strip() if found else ""
