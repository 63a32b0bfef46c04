"""The schema for phones follows whatever is added to the precise one."""

import jsonschema_rs

from config.mobile_schema.document import derive

TEXT, NUMBER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def thing(**fields):
    return {"type": "object", "properties": fields, "required": list(fields)}


def tagged(tag, **fields):
    return thing(type=TEXT | {"const": tag}, **fields)


def one_of(*names):
    return {"oneOf": list(map(ref, names))}


def list_of(items):
    return {"type": "array", "items": items}


def route(*replies):
    content = [{"content": {"application/json": {"schema": ref(name)}}} for name in replies]
    return {"get": {"responses": dict(zip(["200", "202"], content, strict=False))}}


def derived(*replies, **types):
    return derive(
        {
            "info": {"x-api-level": 7},
            "paths": {"/things": route(*replies)},
            "webhooks": {"rang": route("Bell")},
            "components": {"schemas": types | {"Bell": thing(loud=NUMBER)}},
        }
    )


def types_of(*replies, **types):
    return derived(*replies, **types)["components"]["schemas"]


def test_a_union_has_every_members_fields_and_requires_those_of_all():
    move = types_of(
        "Move",
        Move=one_of("Hop", "Skip"),
        Hop=tagged("hop", seq=NUMBER, height=NUMBER),
        Skip=tagged("skip", seq=NUMBER, rope=TEXT),
    )["Move"]
    assert list(move["properties"]) == ["type", "seq", "height", "rope"]
    assert move["required"] == ["type", "seq"]
    assert move["properties"]["type"] == TEXT | {"description": "Known values: `hop`, `skip`."}
    assert "- `skip` (Skip): Has `rope`." in move["description"]


def test_objects_in_the_same_field_become_one_under_a_name_that_is_free():
    types = types_of(
        "Board",
        Board=one_of("GoBoard", "LudoBoard"),
        GoBoard=thing(piece=ref("GoPiece"), seat=ref("GoSeat"), host=ref("Seat")),
        LudoBoard=thing(piece=ref("LudoPiece"), seat=ref("LudoSeat")),
        GoPiece=thing(colour=TEXT),
        LudoPiece=thing(colour=TEXT, home=NUMBER),
        GoSeat=thing(stones=NUMBER),
        LudoSeat=thing(die=NUMBER),
        Seat=thing(name=TEXT),
    )
    fields = {"piece": ref("Piece"), "seat": ref("BoardSeat"), "host": ref("Seat")}
    assert types["Board"]["properties"] == fields
    assert list(types["BoardSeat"]["properties"]) == ["stones", "die"]
    assert "required" not in types["Piece"]


def test_a_field_of_two_types_has_none_but_a_list_stays_a_list():
    fields = types_of(
        "Move",
        Move=one_of("Hop", "Skip"),
        Hop=tagged("hop", cards=list_of(TEXT), pile=ref("Bell"), size=NUMBER),
        Skip=tagged("skip", cards=list_of(NUMBER), pile=NUMBER, size={"type": "number"}),
    )["Move"]["properties"]
    assert fields["cards"] == list_of({"description": "Its type varies: string or integer."})
    assert fields["pile"] == {"description": "Its type varies: object or integer."}
    assert fields["size"] == {"type": "number", "format": "double"}


def test_what_may_be_null_is_optional_and_null_still_fits():
    document = derived(
        "Tower",
        Tower=thing(bell={"anyOf": [ref("Bell"), NULL]}, name={"anyOf": [TEXT, NULL]}, age=NUMBER),
    )
    fits = jsonschema_rs.Draft202012Validator(document | ref("Tower")).is_valid
    assert fits({"age": 1, "bell": None, "name": None})
    assert fits({"age": 1})
    assert not fits({"age": None})
    assert not fits({"age": 1, "bell": {"loud": "very"}})


def test_an_operation_with_two_kinds_of_success_returns_one_type():
    document = derived("Done", "Busy", Done=thing(result=TEXT), Busy=thing(progress=NUMBER))
    assert document["paths"]["/things"] == {
        "get": route("Done", "Done")["get"] | {"parameters": []}
    }
    done = document["components"]["schemas"]["Done"]
    assert list(done["properties"]) == ["result", "progress"]
    assert "required" not in done


def test_webhooks_and_their_types_are_left_out():
    document = derived("Note", Note=thing(replies=list_of(ref("Note"))))
    assert "webhooks" not in document
    assert list(document["components"]["schemas"]) == ["Note", "SchemaInfo"]
