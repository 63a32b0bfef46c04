"""Turns each union into one type that any of its members fits."""

import re
from collections import defaultdict
from itertools import takewhile

from config.mobile_schema import descriptions
from config.mobile_schema.unions import REF, Json, Member, members_of, tag_field

# Types whose names end like this become maps of text. An app builds its settings screen from the
# catalogue, so it has option keys and value ids, and no use for typed fields.
_TEXT_MAPS = ("RuleChanges",)
_LIMITS = ("default", "minimum", "maximum", "minLength", "maxLength")
# `uuid` is left out because Swift writes a UUID in capitals, which no route matches.
_FORMATS = ("date", "date-time")


class Flattener:
    """`flatten` converts schemas, and `components` then returns the objects that they refer to."""

    def __init__(self, precise: dict[str, Json]) -> None:
        self._precise = precise
        self._names: dict[frozenset[str], str] = {}
        self._objects: dict[str, Json] = {}
        self._nullable: set[str] = set()
        for name in precise:
            members = self._members([{"$ref": REF + name}])
            self._names.setdefault(_key(members), members[0].name if len(members) == 1 else name)

    def components(self) -> dict[str, Json]:
        # A reference can't be made nullable without a union. So a nullable object omits `type`,
        # which allows null, and generators still make a class from its `properties`.
        return {
            name: schema if name in self._nullable else {"type": "object"} | schema
            for name, schema in sorted(self._objects.items())
        }

    def flatten(self, schemas: list[Json], owner: str = "") -> Json:
        """Return one schema that accepts a value of any of `schemas`.

        `owner` is the name of the object that has this field. It is used if a new name would clash.
        """
        everything = self._members(schemas)
        members = [member for member in everything if member.type != "null"]
        nullable = len(members) < len(everything)
        flat = self._shape(members, owner)
        if nullable and "$ref" in flat:
            self._nullable.add(flat["$ref"].removeprefix(REF))
        elif nullable and "type" in flat:
            flat["type"] = [flat["type"], "null"]
        about = [descriptions.of_field(schemas, members), flat.pop("description", None)]
        return flat | _described(descriptions.joined(about))

    def name_together(self, schemas: list[Json]) -> None:
        """Merge these objects into one type, which takes the first one's name and replaces it."""
        first, *_ = members = self._members(schemas)
        self._names[_key(members)] = first.name
        self._define(first.name, members)

    def _members(self, schemas: list[Json]) -> list[Member]:
        return members_of(schemas, self._precise)

    def _shape(self, members: list[Member], owner: str) -> Json:
        types = {member.type for member in members}
        if types == {"integer", "number"}:
            types = {"number"}
        if len(types) != 1 or None in types:
            return {"description": _any_of(members)}
        if types == {"array"}:
            items = [member.schema.get("items", {}) for member in members]
            return {"type": "array", "items": self.flatten(items, owner)}
        if types == {"object"}:
            return self._object(members, owner)
        return _scalar(str(types.pop()), members)

    def _object(self, members: list[Member], owner: str) -> Json:
        if not all(member.name and "properties" in member.schema for member in members):
            values = [member.schema.get("additionalProperties") for member in members]
            typed = [value if isinstance(value, dict) else {} for value in values]
            return {"type": "object", "additionalProperties": self.flatten(typed, owner)}
        name = self._name_for(members, owner)
        if name.endswith(_TEXT_MAPS):
            fields = {key: self._members(shapes) for key, shapes in _fields_of(members).items()}
            about = descriptions.of_text_map(fields)
            text = {"type": "string"}
            return {"type": "object", "additionalProperties": text, "description": about}
        if name not in self._objects:
            self._define(name, members)
        return {"$ref": REF + name}

    def _name_for(self, members: list[Member], owner: str) -> str:
        """The name already given to this set of members, or else the ending their names share."""
        if _key(members) not in self._names:
            name = _shared_ending([member.reached_as for member in members]) or "Part"
            while name in self._precise or name in self._names.values():
                name = (owner or "Any") + name
            self._names[_key(members)] = name
        return self._names[_key(members)]

    def _define(self, name: str, members: list[Member]) -> None:
        # The object is registered before its fields are flattened, because a type can contain
        # itself: a comment's replies are comments.
        self._objects[name] = defined = _described(descriptions.of_object(members))
        fields = _fields_of(members)
        defined["properties"] = {key: self.flatten(each, name) for key, each in fields.items()}
        required = [key for key in _sure_fields(members) if not self._may_be_null(fields[key])]
        if required:
            defined["required"] = required

    def _may_be_null(self, schemas: list[Json]) -> bool:
        return any(member.type in ("null", None) for member in self._members(schemas))


def _key(members: list[Member]) -> frozenset[str]:
    return frozenset(member.name for member in members)


def _fields_of(members: list[Member]) -> dict[str, list[Json]]:
    fields = defaultdict(list)
    for member in members:
        for field, schema in member.fields.items():
            fields[field].append(schema)
    return fields


def _sure_fields(members: list[Member]) -> list[str]:
    """The fields that can be required, because a member added in future will have them too.

    Tagged members, such as events, share a base type, so their common fields will stay. Untagged
    ones, such as the games' tables, have fields in common only by chance.
    """
    if len(members) > 1 and not tag_field(members):
        return []
    return [field for field in members[0].fields if all(m.requires(field) for m in members)]


def _scalar(kind: str, members: list[Member]) -> Json:
    first, *others = (member.schema for member in members)
    agreed = {key: first[key] for key in first if all(o.get(key) == first[key] for o in others)}
    flat = {"type": kind} | {key: agreed[key] for key in _LIMITS if key in agreed}
    if kind == "number":
        # Without a format, Kotlin and Java get a BigDecimal.
        flat["format"] = "double"
    elif agreed.get("format") in _FORMATS:
        flat["format"] = agreed["format"]
    return flat


def _any_of(members: list[Member]) -> str:
    types = descriptions.joined((member.type for member in members), " or ")
    return f"Its type varies: {types}." if types else "Any JSON value."


def _described(description: str) -> Json:
    return {"description": description} if description else {}


def _shared_ending(names: list[str]) -> str:
    backwards = [re.findall("[A-Z][^A-Z]*", name)[::-1] for name in names]
    shared = takewhile(lambda words: len(set(words)) == 1, zip(*backwards, strict=False))
    return "".join(reversed([words[0] for words in shared]))
