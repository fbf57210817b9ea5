import numpy as np
import pytest

from vision.codeknacker.grouping import Grouping
from vision.codeknacker.shade import join_across_shade

LABELS = np.repeat([0, 1, 2], 6)
BETWEEN = np.array([[0.05, 0.2, 0.7], [0.2, 0.05, 0.7], [0.7, 0.7, 0.05]])


@pytest.mark.parametrize(
    ("light", "groups"),
    [
        ([240] * 6 + [170] * 6 + [240, 170] * 3, [0, 0, 1]),
        ([240, 170] * 9, [0, 1, 2]),
        ([240] * 12 + [170] * 6, [0, 1, 2]),
    ],
    ids=["like groups, parted by a shadow", "like groups, mixed", "unlike groups, parted"],
)
def test_only_like_groups_that_a_shadow_parts_are_joined_and_asked_about(light, groups):
    before = Grouping(LABELS, np.zeros(18, bool), 0)
    after = join_across_shade(before, BETWEEN[np.ix_(LABELS, LABELS)], np.array(light))
    assert after.labels.tolist() == np.repeat(groups, 6).tolist()
    assert after.doubtful.any() == (len(set(groups)) == 2)
