from datetime import datetime

import pytest
from django.core.exceptions import ValidationError

from community.services.importing import dates

WRITTEN = {
    "2024-03-02T09:05+09:00": [
        *("2024/3/2 9:05", "2024-03-02 09:05:00", "2024.3.2 9:05 am", "２０２４／３／２　９：０５"),
        *("2024年3月2日 9時5分", "2024年3月2日(土) 午前9:05", "令和6年3月2日 09:05", "R6.3.2 9:05"),
        *("2024/03/02（土） 09:05:00.12", "2024-03-02T00:05:00Z", "2024-03-01 19:05 -0500"),
        *("2024-03-02 09:05 JST", "1709337900", "1709337900000", "Sat, 02 Mar 2024 00:05:00 GMT"),
    ],
    "2024-03-01T00:00+09:00": [
        *("2024年3月1日", "2024-03-01", "20240301", "March 1, 2024", "1-Mar-2024"),
        "2024/3/1 12:00 AM",
    ],
    "2019-05-01T21:00+09:00": [
        "令和元年5月1日 午後9時",
        "2019/5/1 9:00 PM",
        "1 May 2019 21:00",
        "20190501210000",
    ],
}


@pytest.mark.parametrize("moment", WRITTEN)
def test_a_date_is_read_in_the_operators_zone(settings, moment):
    settings.TIME_ZONE = "Asia/Tokyo"
    expected = datetime.fromisoformat(moment)
    assert [text for text in WRITTEN[moment] if dates.read(text) != expected] == []


@pytest.mark.parametrize(
    "text", ["3/2/2024", "24/3/2", "2024/2/30", "2024/3/2 25:00", "45353", "3月1日", "0001-01-01"]
)
def test_a_doubtful_date_is_refused(text):
    with pytest.raises(ValidationError, match=text):
        dates.read(text)
