import pytest


def test_the_games_are_listed_without_a_token(api):
    page = api.get("/games", lang="ja")
    assert [(game["id"], game["name"]) for game in page["results"]] == [
        ("sevens", "七並べ"),
        ("dobon", "ドボン"),
    ]
    assert page["next"] is None


@pytest.mark.parametrize("game_id", ["sevens", "dobon"])
def test_a_settings_screen_can_be_drawn_from_the_catalogue_alone(api, player, game_id):
    game = api.get(f"/games/{game_id}")
    assert [each["key"] for each in game["settings"]] == [
        "players",
        "rounds",
        "cpu_level",
        "preset",
    ]
    default = player.create(game_id, wait=0)
    assert default["rules"] == {option["key"]: option["default"] for option in game["options"]}
    for setting in game["settings"]:
        for choice in setting["values"]:
            player.create(game_id, wait=0, **{setting["key"]: choice["value"]})
    for option in game["options"]:
        for choice in option["values"]:
            rules = {option["key"]: choice["value"]}
            assert player.create(game_id, wait=0, rules=rules)["rules"] == default["rules"] | rules
    for preset in game["presets"]:
        assert player.create(game_id, wait=0, preset=preset["id"])["rules"] == preset["rules"]


def test_every_label_is_in_both_languages(api):
    def texts(language):
        for game in api.get("/games", lang=language)["results"]:
            for option in game["settings"] + game["options"]:
                yield from (option["label"], option["help"])
                yield from (choice["label"] for choice in option["values"])

    for english, japanese in zip(texts("en"), texts("ja"), strict=True):
        assert english != japanese
        assert not japanese.isascii()
        assert all(character < "\u3000" for character in english)


def test_an_unknown_game_is_not_found(api):
    assert api.refused("GET", "/games/poker")["code"] == "not_found"


@pytest.mark.parametrize("game_id", ["sevens", "dobon"])
def test_rules_may_be_chosen_by_their_ids_which_are_text(api, player, game_id):
    game = api.get(f"/games/{game_id}")
    for option in game["options"]:
        by_id = {choice["id"]: choice["value"] for choice in option["values"]}
        assert by_id[option["default_id"]] == option["default"]
        for id_, value in by_id.items():
            rules = player.create(game_id, wait=0, rules={option["key"]: id_})["rules"]
            assert repr(rules[option["key"]]) == repr(value)
    for preset in game["presets"]:
        assert player.create(game_id, wait=0, rules=preset["rule_ids"])["preset"] == preset["id"]


@pytest.mark.parametrize("text", ["True", "1", "yes", ""])
def test_only_the_listed_text_stands_for_a_value(player, text):
    problem = player.refused("POST", "/matches", {"game": "sevens", "rules": {"blocking": text}})
    assert problem["errors"][0]["code"] == "not_a_choice"
