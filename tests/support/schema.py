"""Today's OpenAPI document."""

from functools import cache

from config.openapi import document
from tests.support.documents import Document


@cache
def today():
    return Document(document())


def spec():
    return today().spec


def operations():
    return [(method.upper(), path) for path, item in spec()["paths"].items() for method in item]


def check(value, name):
    today().check(value, name)
