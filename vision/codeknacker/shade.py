"""Rejoins a symbol that looks one way in the light and another in the shade."""

from itertools import combinations
from math import comb

import cv2
import numpy as np

from kits.image import Image
from vision.codeknacker.grouping import Grouping, in_order

_BY_CHANCE = 0.02
_NEARER = 0.75
_LEAST_STEP = 1.04


def light_on(pictures: Image, rows: int) -> Image:
    """For each cell, the brightness of the paper around it, whatever its own colour."""
    paper = np.percentile(pictures[:, ::3, ::3].mean(3), 80, axis=(1, 2)).astype(np.float32)
    return cv2.medianBlur(paper.reshape(rows, -1), 3).ravel()


def join_across_shade(grouping: Grouping, pairs: Image, light: Image) -> Grouping:
    """Tiles are shuffled, so two like groups do not keep to their own sides of a shadow by luck."""
    labels, doubtful = grouping.labels.copy(), grouping.doubtful.copy()
    members = np.eye(labels.max() + 1)[labels]
    sizes = members.sum(0).astype(int)
    between = members.T @ pairs @ members / np.outer(sizes, sizes)
    for both in map(list, combinations(range(len(sizes)), 2)):
        rivals = np.delete(between[both], both, 1).min(initial=1)
        lucky = 2 / comb(sizes[both].sum(), sizes[both[0]]) > _BY_CHANCE
        if lucky or between[both[0], both[1]] > _NEARER * rivals:
            continue
        dim, bright = sorted((grouping.labels == n for n in both), key=lambda g: light[g].mean())
        if light[bright].min() > _LEAST_STEP * light[dim].max():
            labels[dim] = labels[bright][0]
            doubtful |= min(dim, bright, key=np.count_nonzero)
    return Grouping(in_order(labels), doubtful, grouping.muddle)
