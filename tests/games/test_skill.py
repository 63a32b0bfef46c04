"""The ratings' arithmetic, and the tools that fit it."""

from random import Random

import numpy as np
import pytest

from games.engine.registry import GAMES
from games.skill import rating
from games.skill.rating import Estimate, Rival
from games.skill.scales import NORMAL, SCALES, SCALES_FILE, SPAN, scale_of
from games.training.skill import careers, fit, fitting, matches, tuning
from games.training.skill.matches import Format, Table

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
SEVENS, USUAL = GAMES["sevens"], Format(4, 1)
STRENGTHS = {"easy": -1.0, "normal": 0.0, "strong": 0.5}


@every_game
def test_every_kind_of_match_has_a_fitted_scale(game):
    scale = scale_of(game.id)
    assert (scale.by_seats.keys(), scale.by_rounds.keys()) == (
        game.players.values.keys(),
        game.rounds.values.keys(),
    )
    assert scale.anchors["easy"] < scale.first_rating < NORMAL < scale.anchors["strong"]
    assert scale.provisional_matches > 1


@every_game
def test_first_place_never_lowers_a_rating_and_last_never_raises_it(game):
    random, scale = Random(game.id), scale_of(game.id)

    def anyone():
        return Estimate(random.uniform(0, 3000), random.uniform(20, rating.FIRST_SIGMA))

    for _ in range(300):
        seats, rounds = random.choice(list(scale.by_seats)), random.choice(list(scale.by_rounds))
        own, rivals = anyone(), [Rival(anyone(), random.randint(1, 3)) for _ in range(seats - 1)]
        first, last = (rating.after_match(scale, rounds, own, rank, rivals) for rank in (1, 4))
        assert 0 <= last.mu < own.mu <= first.mu
        assert own.sigma / 2 < first.sigma <= rating.FIRST_SIGMA


@every_game
@pytest.mark.parametrize(("among", "passes_normal"), [("easy", False), ("normal", True)])
def test_no_run_of_wins_over_easy_passes_normal(game, among, passes_normal):
    always_first = np.array([[1, 2, 3, 4]])
    table = Table("normal", among, matches.default_format(game))
    best = careers.simulate(scale_of(game.id), table, always_first, 1, 50).max()
    assert best >= NORMAL
    assert (best > NORMAL) == passes_normal


def test_unproven_rivals_lift_a_rating_only_to_normal_and_count_for_nothing_above_it():
    scale = scale_of("sevens")

    def after(mu, rank, guests_rank):
        guests = [Rival(rating.first_estimate(scale), guests_rank, is_unproven=True)] * 2
        rivals = [*guests, rating.cpu(scale, "normal", 2)]
        return rating.after_match(scale, 1, Estimate(mu, 200), rank, rivals).mu

    assert after(1400, 3, guests_rank=4) > after(1400, 3, guests_rank=1)
    assert after(NORMAL, 3, guests_rank=4) <= NORMAL < after(NORMAL, 1, guests_rank=4)
    assert after(1700, 3, guests_rank=4) == after(1700, 3, guests_rank=1) < 1700


def test_a_longer_match_counts_for_more():
    scale = scale_of("dobon")
    rivals = [rating.cpu(scale, "normal", rank) for rank in (2, 3, 4)]
    short, long = (rating.after_match(scale, n, Estimate(1500, 80), 1, rivals) for n in (1, 10))
    assert long.mu - 1500 > 1.5 * (short.mu - 1500)


def known_results(game_id, table, rounds=8000, kept_in=None):
    """With Gumbel noise, each pair follows the Bradley-Terry model exactly."""
    rng, (seats, length) = np.random.default_rng(list(repr(table).encode())), table.format
    own = [STRENGTHS[table.player], *[STRENGTHS[table.among]] * (seats - 1)]
    form = np.array(own) * length**0.5 + rng.gumbel(size=(rounds, seats))
    return (-form).argsort().argsort() + 1


def test_the_command_rewrites_one_games_scale_and_keeps_the_others(tmp_path, monkeypatch, capsys):
    out = tmp_path / "scales.json"
    out.write_bytes(SCALES_FILE.read_bytes())
    monkeypatch.setattr(matches, "play", known_results)
    monkeypatch.setattr(fit, "PLAYERS", 20)
    monkeypatch.setattr("sys.argv", ["fit", "sevens", "--rounds", "sevens=900", "--out", str(out)])
    fit.main()
    scales = SCALES.validate_json(out.read_bytes())
    assert [game for game in GAMES if scales[game] != scale_of(game)] == ["sevens"]
    assert "normal among easy   4 seats  1 rounds" in capsys.readouterr().out


def test_the_fit_finds_known_strengths_and_ratings_settle_on_them():
    played = {table: known_results("sevens", table) for table in matches.tables(SEVENS)}
    scale = fitting.fit(SEVENS, played)
    assert scale.anchors["easy"] == pytest.approx(NORMAL - SPAN * 2 / 3, abs=15)
    assert scale.luck == pytest.approx(400, rel=0.05)
    assert scale.by_rounds[5] == pytest.approx(5**-0.5, rel=0.05)
    trial = tuning.tune(scale, USUAL, played, players=40)
    for level, ratings in trial.careers.items():
        assert ratings[:, -1].mean() == pytest.approx(scale.anchors[level], abs=90)
    assert careers.in_right_order(trial.careers)[0] < 0.6
    assert 10 < trial.scale.provisional_matches < 60


def test_the_arena_gives_each_rotations_ranks_and_keeps_them(tmp_path):
    table = Table("normal", "easy", Format(3, 1))
    played = matches.play("dobon", table, 6, tmp_path)
    assert played.shape == (6, 3)
    assert (np.load(next(tmp_path.iterdir())) == played).all()
