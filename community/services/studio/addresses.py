"""Which addresses a webhook may be sent to. Nothing here touches the network."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from community.models.webhooks import LONGEST_URL

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Python counts parts of these as global. The last is a cloud's own service address.
_ALSO_PRIVATE = tuple(map(IPv4Network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")))


def is_public(address: str) -> bool:
    """Whether anyone on the internet could reach this IP address."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv4Address):
        special = parsed.is_multicast or any(parsed in each for each in _ALSO_PRIVATE)
        return parsed.is_global and not special
    if inner := _ipv4_inside(parsed):
        return is_public(str(inner))
    return parsed.is_global and parsed in _GLOBAL_UNICAST


def _ipv4_inside(address: IPv6Address) -> IPv4Address | None:
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour


def check_url(url: str, *, allow_private: bool) -> None:
    """Raises ValidationError. What a host name stands for is checked at each sending."""
    if not (host := _host_of(url)):
        text = _(
            "Give an address like https://example.com/tefuda, in up to %d ASCII characters, "
            "with no user name or password."
        )
        raise ValidationError(text % LONGEST_URL)
    if not allow_private and _is_plainly_private(host):
        raise ValidationError(_("A private address needs TEFUDA_WEBHOOKS_PRIVATE=on"))


def _host_of(url: str) -> str | None:
    if not re.fullmatch(rf"[!-~]{{1,{LONGEST_URL}}}", url):
        return None
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and "@" not in parts.netloc and parts.port != 0
    except ValueError:
        return None
    return parts.hostname if usable else None


def _is_plainly_private(host: str) -> bool:
    with suppress(OSError):
        host = socket.inet_ntoa(socket.inet_aton(host))  # It also reads 127.1 and 0x7f000001.
    try:
        return not is_public(host)
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
