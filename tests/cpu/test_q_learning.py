import numpy as np
import pytest

from games.training.q_learning import SHARED_WEIGHT, targets, weighted


def test_a_target_is_the_prediction_for_the_best_next_move_or_the_result():
    results, starts = np.array([[0.0, 0], [3, 1], [0, 0], [1, 0]]), np.array([0, 3, 3, 4, 4])
    predictions = np.array([[2.0, 0.1], [1.5, 0.5], [1.5, 0.5], [-2, 0]])
    found = targets(results, predictions, starts, worths=np.array([1, 4]))
    assert found.tolist() == [[1.5, 0.5], [3, 1], [-2, 0], [1, 0]]


def test_the_error_that_a_turns_moves_share_counts_for_less():
    gradient, shared = weighted(np.array([[9.0], [7], [4]]), np.array([0, 2, 3])), SHARED_WEIGHT
    assert gradient[:, 0] == pytest.approx([8 * shared + 1, 8 * shared - 1, 4 * shared])
