"""Draws one die by casting a parallel ray per pixel at a rounded cube.

Camera space has x to the right, y down and z towards the camera.
"""

from dataclasses import dataclass, field

import cv2
import numpy as np

from kits.dice.style import DieStyle
from kits.image import Image, mix, to_colour

# For each face: the axes along its picture's x and y, and its outward normal.
_FACE_AXES = np.array(
    [
        [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
        [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
        [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
        [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
        [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
        [[0, 1, 0], [1, 0, 0], [0, 0, -1]],
    ],
    np.float32,
)
_CUBE_CORNERS = np.array([[x, y, z] for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)], float)


def turn(axis: tuple[float, float, float] | Image, angle: float) -> Image:
    direction = np.asarray(axis, float)
    return np.asarray(cv2.Rodrigues(direction / np.linalg.norm(direction) * angle)[0])


def lean(angle: float, towards: float) -> Image:
    """Tip the vertical by `angle`, towards a compass direction in the picture (0 is right)."""
    return turn((-np.sin(towards), np.cos(towards), 0), angle)


def off_axis_stretch(angle: float, towards: float) -> Image:
    """A flat sensor stretches what it sees at a slant, so that top faces stay square."""
    outward = np.array([np.cos(towards), np.sin(towards)])
    stretch: Image = np.eye(2) + np.outer(outward, outward) * (1 / np.cos(angle) - 1)
    return stretch


def face_up(face: int, spin: float) -> Image:
    rotation: Image = turn((0, 0, 1), spin) @ _FACE_AXES[face]
    return rotation


@dataclass(frozen=True, eq=False)
class Lamp:
    direction: Image = field(default_factory=lambda: np.array([-0.35, -0.4, 0.85]))
    """Unit vector towards the lamp, with z up from the table."""
    ambient: float = 0.55
    shadow: float = 0.4
    softness: float = 0.12


@dataclass(frozen=True, eq=False)
class Pose:
    x: float
    y: float
    """Where the die's middle falls in the picture."""
    size: float
    rotation: Image
    """From the die to the table."""
    view: Image = field(default_factory=lambda: np.eye(3))
    """From the table to the camera."""
    height: float = 1
    """Of the die's middle above the table, in half edges."""
    stretch: Image = field(default_factory=lambda: np.eye(2))
    """The distortion far from a picture's middle, or of one that was resized unevenly."""

    def project(self, points: Image) -> Image:
        """Table-space offsets from the die's middle, in half edges, as pixels."""
        offsets = (points @ self.view.T)[..., :2] @ self.stretch.T * (self.size / 2)
        return np.asarray(offsets + np.array([self.x, self.y]))


def silhouette(pose: Pose) -> Image:
    return cv2.convexHull(pose.project(_CUBE_CORNERS * 0.94 @ pose.rotation.T).astype(np.float32))


def shadow_outline(pose: Pose, lamp: Lamp) -> Image:
    corners = _CUBE_CORNERS * 0.9 @ pose.rotation.T
    drop = np.maximum(corners[:, 2:] + pose.height, 0) / lamp.direction[2]
    on_table: Image = pose.project(corners - drop * lamp.direction).astype(np.float32)
    return cv2.convexHull(on_table)


def draw_shadows(canvas: Image, poses: list[Pose], lamp: Lamp) -> None:
    if not poses:
        return
    cast = np.zeros(canvas.shape[:2], np.uint8)
    contact = np.zeros_like(cast)
    overhead = Lamp(direction=np.array([0.0, 0.0, 1.0]))
    for pose in poses:
        cv2.fillConvexPoly(cast, shadow_outline(pose, lamp).astype(np.int32), 255)
        cv2.fillConvexPoly(contact, shadow_outline(pose, overhead).astype(np.int32), 255)
    size = poses[0].size
    for mask, softness, depth in ((cast, lamp.softness * 2, lamp.shadow), (contact, 0.22, 0.35)):
        box = (int(size * softness) | 1,) * 2
        soft = cv2.blur(cv2.blur(mask, box), box).astype(np.float32)
        canvas *= to_colour(1 - soft * np.float32(depth / 255))


def draw_die(canvas: Image, style: DieStyle, pose: Pose, lamp: Lamp) -> None:
    outline = pose.project(_CUBE_CORNERS @ pose.rotation.T)
    left, top = np.maximum(outline.min(0) - 1, 0).astype(int)
    right, bottom = np.minimum(outline.max(0) + 2, canvas.shape[1::-1]).astype(int)
    if right - left < 2 or bottom - top < 2:
        return
    to_die = (pose.view @ pose.rotation).T.astype(np.float32)
    pixels = np.mgrid[top:bottom, left:right][::-1].reshape(2, -1) - np.array([[pose.x], [pose.y]])
    offsets = np.linalg.inv(pose.stretch) @ pixels * (2 / pose.size)
    eye = to_die[:, 2]
    point, normal, miss = _cast(to_die[:, :2] @ offsets.astype(np.float32), eye, style)

    shape = (bottom - top, right - left)
    light = (pose.rotation.T @ lamp.direction).astype(np.float32)
    side = int(np.clip(pose.size * 1.2, 16, 96))
    texture = style.texture(side)
    surface = _sample(texture, point, shape)
    colour, ink = np.ascontiguousarray(surface[..., :3]), surface[..., 3]
    behind = canvas[top:bottom, left:right]
    if style.translucency:
        ghost = _sample(texture, _far_side(point, eye), shape)
        through = mix(colour * (0.35 + behind), ghost[..., :3].copy(), ghost[..., 3] * 0.4)
        colour = mix(colour, through, (1 - ink) * style.translucency)

    halfway = (light + eye) / np.linalg.norm(light + eye)
    facing = np.maximum(light @ normal, 0).reshape(shape)
    shine = np.maximum(halfway @ normal, 0).reshape(shape) ** 40 * (style.gloss * 0.55)
    if style.glint:
        # The hollow of a pip is bright on the side away from the lamp.
        rim = _sample(texture, point, shape, shift=light * -0.2)[..., 3]
        shine = shine + ink * (1 - rim) * (style.glint * 0.45)
        if style.glint > 0.5:
            # A glossy hollow also mirrors the lamp as a spot near its middle.
            core = cv2.erode(ink, np.ones((int(pose.size * 0.11) | 1,) * 2, np.uint8))
            shine = shine + core * rim * (style.glint - 0.5) * 1.5
    lit = colour * to_colour(lamp.ambient + (1.08 - lamp.ambient) * facing) + to_colour(shine)
    cover = np.clip(1 - miss * (pose.size / 2), 0, 1).reshape(shape)
    behind[:] = mix(behind, lit.astype(np.float32), cover)


def _cast(origin: Image, eye: Image, style: DieStyle) -> tuple[Image, Image, Image]:
    """For each ray: the nearest point of the die, its normal, and how far the ray passes by."""
    eye = np.where(np.abs(eye) < 1e-4, np.float32(1e-4), eye)[:, None]
    radial = (origin * origin).sum(0)
    sphere = np.sqrt(np.maximum(np.float32(style.corner_radius**2) - radial, 0))
    box = ((np.sign(eye) - origin) / eye).min(0)
    depth = np.maximum(np.minimum(box, sphere), -1.8)
    core, radius = np.float32(1 - style.edge_radius), np.float32(style.edge_radius)
    for _ in range(4):
        point = origin + eye * depth
        outward = point - np.clip(point, -core, core)
        length = np.sqrt((outward * outward).sum(0)) + np.float32(1e-6)
        slope = (outward * eye).sum(0) / length
        depth = depth - np.maximum(length - radius, 0) * np.clip(slope * 4, 0, 1.3)
    reach = np.sqrt((point * point).sum(0))
    on_corner = reach > style.corner_radius - 0.004
    normal = np.where(on_corner, point / reach, outward / length)
    return point, normal, np.maximum(length - radius, reach - np.float32(style.corner_radius))


def _far_side(point: Image, eye: Image) -> Image:
    eye = np.where(np.abs(eye) < 1e-4, np.float32(1e-4), eye)[:, None]
    far: Image = point + eye * ((-np.sign(eye) - point) / eye).max(0)
    return far


def _sample(
    texture: Image, point: Image, shape: tuple[int, int], shift: Image | None = None
) -> Image:
    side = texture.shape[1]
    x, y, z = point
    reach = np.abs(point)
    on_z = (reach[2] >= reach[0]) & (reach[2] >= reach[1])
    on_x = reach[0] >= reach[1]
    face = np.where(on_z, 5 * (z < 0), np.where(on_x, 1 + 3 * (x < 0), 2 + (y < 0))).astype(np.intp)
    flat = (point if shift is None else point + shift[:, None]).ravel()
    count = point.shape[1]
    maps = []
    for axis in (0, 1):
        along = flat.take(_FACE_AXES[:, axis].argmax(1).take(face) * count + np.arange(count))
        maps.append(np.clip((along + 1) * (side / 2) - 0.5, 0, side - 1))
    rows = (maps[1] + face * side).astype(np.float32)
    columns = maps[0].astype(np.float32)
    return cv2.remap(texture, columns.reshape(shape), rows.reshape(shape), cv2.INTER_LINEAR)
