import io

import numpy as np
import pytest
from PIL import Image

from vision.photos import BadPhoto, load_photo, load_reduced, photos_in

PICTURE = Image.fromarray(np.tile(np.linspace(0, 250, 60, dtype=np.uint8), (40, 1))).convert("RGB")


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def phone_photo():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(PICTURE.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=95)


@pytest.mark.parametrize(
    "content",
    [
        phone_photo(),
        saved(PICTURE.convert("CMYK"), "JPEG", quality=95),
        saved(PICTURE.convert("RGBA"), "PNG"),
        saved(PICTURE.convert("L"), "BMP"),
        saved(Image.fromarray(np.asarray(PICTURE)[..., 0].astype(np.uint16) * 257), "PNG"),
    ],
    ids=["turned", "cmyk", "alpha", "grey", "16-bit"],
)
def test_a_picture_loads_as_a_viewer_shows_it(tmp_path, content):
    (tmp_path / "würfel.JPG").write_bytes(content)
    loaded = load_photo(tmp_path / "würfel.JPG")
    assert np.abs(loaded.astype(int) - np.asarray(PICTURE)).max() < 6


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"some notes", "not a picture"),
        (saved(PICTURE, "JPEG")[:-40], "cut off"),
        (saved(PICTURE, "PNG")[:70], "cut off"),
        (saved(Image.new("1", (9000, 9000)), "PNG"), "megapixels"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_gets_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.png").write_bytes(content)
    with pytest.raises(BadPhoto, match=cause):
        load_photo(tmp_path / "bad.png")


def test_a_folder_gives_its_pictures_in_order(tmp_path):
    for name in ("b.JPG", "a.png", "._a.png", "notes.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in photos_in(tmp_path)] == ["a.png", "b.JPG"]


@pytest.mark.parametrize("suffix", ["jpg", "png", "tiff"])
def test_a_large_photo_is_read_smaller_and_still_upright(tmp_path, suffix):
    pixels = np.zeros((601, 803, 3), np.uint8)
    pixels[:200, :200] = 255
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.fromarray(pixels).save(path := tmp_path / f"large.{suffix}", exif=turned)
    image, step = load_reduced(path, megapixels=0.05)
    assert (image.shape, step) == ((201, 151, 3), 4)
    assert (image[20, -20].min() > 200, image[20, 20].max() < 50) == (True, True)
