"""Expands a type of the precise document into its members. A type that is no union has just one."""

from dataclasses import dataclass, field, replace
from typing import Any

Json = dict[str, Any]
REF = "#/components/schemas/"


@dataclass(frozen=True)
class Member:
    """A schema that is neither a union nor a reference."""

    schema: Json
    # Its name among the components, if it has one.
    name: str = ""
    # The name by which it was reached: its own, or that of a union which it belongs to.
    reached_as: str = field(default="", compare=False)

    @property
    def type(self) -> str | None:
        return self.schema.get("type")

    @property
    def fields(self) -> dict[str, Json]:
        return dict(self.schema.get("properties", {}))

    @property
    def values(self) -> list[object]:
        """The allowed values, if this is an enum or a constant."""
        return [self.schema["const"]] if "const" in self.schema else self.schema.get("enum", [])

    def requires(self, key: str) -> bool:
        return key in self.schema.get("required", ())

    def tag(self, key: str) -> object:
        """The constant that this object has in the field `key`, or None."""
        return self.fields.get(key, {}).get("const")


def members_of(schemas: list[Json], components: dict[str, Json]) -> list[Member]:
    """Expand the schemas' references and unions into a list of members, without duplicates."""
    members: list[Member] = []
    for schema in schemas:
        members += [each for each in _expand(schema, components) if each not in members]
    return members


def _expand(schema: Json, components: dict[str, Json], name: str = "") -> list[Member]:
    if "$ref" in schema:
        name = schema["$ref"].removeprefix(REF)
        members = _expand(components[name], components, name)
        return [replace(member, reached_as=name) for member in members]
    if alternatives := schema.get("oneOf") or schema.get("anyOf"):
        return members_of(alternatives, components)
    if isinstance(schema.get("type"), list):
        return [Member(schema | {"type": each}, name) for each in schema["type"]]
    return [Member(schema, name)]


def tag_field(members: list[Member]) -> str | None:
    """The field that tells these objects apart, such as an event's `type`."""
    for key in members[0].fields:
        tags = {member.tag(key) for member in members}
        if None not in tags and len(tags) > 1:
            return key
    return None
