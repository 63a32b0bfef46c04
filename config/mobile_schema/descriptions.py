"""Writes descriptions for what flattening removes: a union's members and an enum's values."""

from collections.abc import Iterable

from config.mobile_schema.unions import Json, Member, tag_field


def joined(texts: Iterable[str | None], separator: str = " ") -> str:
    return separator.join(dict.fromkeys(text for text in texts if text))


def of_field(schemas: list[Json], members: list[Member]) -> str:
    """Join what each member of a union says about one field, and list the field's known values."""
    scalars = [member.schema for member in members if not member.fields]
    said = [schema.get("description") for schema in [*schemas, *scalars]]
    values = [value for member in members for value in member.values]
    return joined([*said, f"Known values: {_listed(values)}." if values else None])


def of_object(members: list[Member]) -> str:
    """Describe an object. For a union, write a line for each member that lists its own fields."""
    if len(members) == 1:
        return str(members[0].schema.get("description", ""))
    tag = tag_field(members)
    shared = set.intersection(*(set(member.fields) for member in members)) if tag else set()
    lines = [_line_about(member, tag, shared) for member in members]
    which = (
        f"Its `{tag}` says which fields it has:" if tag else "It has the fields of one of these:"
    )
    return "\n".join([which, *lines])


def of_text_map(fields: dict[str, list[Member]]) -> str:
    lines = [f"- `{key}`: {_listed(_texts_of(members))}" for key, members in fields.items()]
    return "\n".join(["An option's `key`, and the `id` of one of its values. Known keys:", *lines])


def _line_about(member: Member, tag: str | None, shared: set[str]) -> str:
    title = f"`{member.tag(tag)}` ({member.name})" if tag else member.name
    own = [field for field in member.fields if field not in shared]
    about = member.schema.get("description", "").replace("\n", " ")
    return joined([f"- {title}:", about, f"Has {_listed(own)}." if own else None])


def _texts_of(members: list[Member]) -> list[object]:
    values = [value for member in members for value in member.values]
    return values + (["true", "false"] if any(m.type == "boolean" for m in members) else [])


def _listed(values: Iterable[object]) -> str:
    return joined((f"`{value}`" for value in values), ", ")
