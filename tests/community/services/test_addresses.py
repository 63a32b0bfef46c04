"""The rule on private addresses. It is pure, so nothing is ever sent to any of these."""

import pytest
from django.core.exceptions import ValidationError

from community.services.studio.addresses import check_url, is_public

PRIVATE = """
    0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 127.255.0.9 169.254.169.254 172.16.0.1 172.31.255.255
    192.0.0.192 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 168.63.129.16
    :: ::1 fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1 ff0e::1 2001:db8::1 2001::1
    ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::
"""
PUBLIC = "8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::8.8.8.8"


def test_only_addresses_on_the_internet_are_public():
    assert [each for each in (PRIVATE + PUBLIC).split() if is_public(each)] == PUBLIC.split()


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST.", "a.localhost", "127.1", "2130706433", "0x7f.1", "[::1]"]
)
def test_a_plainly_private_host_needs_the_setting(host):
    check_url(f"http://{host}:9000/hook", allow_private=True)
    with pytest.raises(ValidationError, match="TEFUDA_WEBHOOKS_PRIVATE"):
        check_url(f"http://{host}:9000/hook", allow_private=False)


@pytest.mark.parametrize(
    "url",
    [
        *("", "example.com", "ftp://example.com", "https://", "https://me:secret@example.com"),
        *("https://example.com:0", "https://example.com:99999", "https://[::1"),
        *("https://example.com/a b", "https://example.com/\r\nX: y", "https://例え.example"),
        "https://example.com/" + "a" * 500,
    ],
)
def test_a_malformed_url_is_refused(url):
    with pytest.raises(ValidationError, match="Give an address like"):
        check_url(url, allow_private=True)
