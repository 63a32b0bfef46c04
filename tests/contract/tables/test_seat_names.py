from tests.support.tables import post, seat_people


def names(player, match):
    in_match = [seat["name"] for seat in player.read(match)["seats"]]
    assert player.get("/players/me/matches")["results"][0]["names"] == in_match
    return in_match


def test_a_cpu_that_takes_over_the_first_seat_renames_no_other(api):
    match, (first, second) = seat_people(api, 2)
    assert names(second, match) == ["Seat 0", "Seat 1", "CPU 2", "CPU 3"]
    post(first, match, "leave")
    assert names(second, match) == ["CPU 4", "Seat 1", "CPU 2", "CPU 3"]


def test_players_with_one_name_are_told_apart(api):
    match, people = seat_people(api, 4)
    for player, name in zip(people, ["パンダ", "ﾊﾟﾝﾀﾞ", "パンダ(2)", "パンダ"], strict=True):
        player.patch("/players/me", {"name": name})
    assert names(people[3], match) == ["パンダ", "ﾊﾟﾝﾀﾞ (2)", "パンダ(2) (2)", "パンダ (3)"]


def test_an_invisible_character_makes_no_different_name(api):
    match, people = seat_people(api, 3)
    for player, unseen in zip(people, ["", "\u3164", "\ufe0f"], strict=True):
        player.patch("/players/me", {"name": f"パンダ{unseen}"})
    assert [name[-3:] for name in names(people[0], match)[:3]] == ["パンダ", "(2)", "(3)"]
