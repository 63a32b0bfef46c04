from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import DatabaseError

from config.base.logs import first_line


@contextmanager
def in_one_line() -> Iterator[None]:
    """Ends a command with the cause, and no traceback."""
    try:
        yield
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from None
    except DatabaseError as error:
        raise CommandError(f"{first_line(error)}. Has `tefuda migrate` been run?") from None
