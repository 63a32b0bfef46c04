def ids(page):
    return [match["id"] for match in page["results"]]


def test_a_match_is_resumed_from_the_list(player):
    player.act(player.create())
    [listed] = player.get("/matches", status="playing")["results"]
    assert listed["events"] == []
    assert player.finish(listed)["status"] == "finished"


def test_the_list_is_the_callers_own_newest_first_and_filtered(api, player):
    api.new_player().create()
    finished = player.finish(player.create())["id"]
    left = player.post(f"/matches/{player.create()['id']}/leave")["id"]
    dobon = player.create("dobon")["id"]
    assert ids(player.get("/matches")) == [dobon, left, finished]
    assert ids(player.get("/matches", game="sevens")) == [left, finished]
    assert ids(player.get("/matches", status=["playing", "finished"])) == [dobon, finished]


def test_a_new_match_does_not_shift_the_pages(player):
    made = [player.create(wait=0)["id"] for _ in range(5)]
    page = player.get("/matches", limit=2, game="sevens")
    seen = ids(page)
    while page["next"]:
        player.create(wait=0)
        page = player.get(page["next"])
        seen += ids(page)
    assert seen == made[::-1]


def test_leaving_a_solo_match_abandons_it(player):
    match = player.create()
    left = player.post(f"/matches/{match['id']}/leave", after=match["version"])
    assert [event["type"] for event in left["events"]] == ["seat_left", "match_abandoned"]
    assert (left["status"], left["you"], left["table"]["hand"]) == ("abandoned", None, None)
    assert left["seats"][0]["kind"] == "cpu"
    assert player.get(f"/matches/{match['id']}/record")["seed"] == left["seed"]


def test_leaving_twice_changes_nothing(player):
    path = f"/matches/{player.create()['id']}/leave"
    assert player.post(path)["events"] == player.post(path)["events"]


def test_leaving_a_finished_match_keeps_its_result(player):
    finished = player.finish(player.create())
    left = player.post(f"/matches/{finished['id']}/leave")
    assert (left["status"], left["seats"]) == ("finished", finished["seats"])
