"""Each picture is printed on a card's back, and the page's dots are read."""

import struct
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import numpy
import pikepdf
import pillow_heif
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from printgen.support.paper import Size
from printgen.support.pictures import raster
from tests import reading
from tests.making import GITS, codes, monster, write

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
FIELD = '<rect width="200" height="100" fill="#00f"/>'


def svg(inside, frame='viewBox="0 0 200 100"'):
    Path("it.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{inside}</svg>', "utf-8")
    return "it.svg"


@pytest.fixture
def back(run):
    def back(name, options="", warning=None):
        write(GITS, bestiary=[monster(GITS, image=name)])
        said = run(f"cards a.yaml --no-impose -o out.pdf {options}").stderr
        assert warning in said and "export it as a PNG" in said if warning else said == ""
        return reading.by_pdfium("out.pdf", 1, 100)

    return back


def where(dots, colour):
    return numpy.argwhere(abs(dots - colour).max(axis=2) < 12)


def extent(dots, colour):
    """Its width and height."""
    found = where(dots, colour)
    return tuple(numpy.ptp(found, axis=0)[::-1] + 1) if len(found) else (0, 0)


def test_nothing_outside_the_frame_is_in_the_file(back):
    parked = '<text y="130">Secret</text><rect x="-60" y="-60" width="50" height="400" fill="red"/>'
    dots = back(svg(FIELD + parked))
    width, height = extent(dots, BLUE)
    assert width == pytest.approx(2 * height, abs=3)
    assert extent(dots, RED) == (0, 0)
    assert "Secret" not in reading.text("out.pdf")


@pytest.mark.parametrize(
    ("inside", "frame"),
    [
        ('<style>.a{fill:#00f}</style><rect class="a" width="200" height="100"/>', 'viewBox="0 0 200 100"'),
        ('<rect width="200" height="100" fill="var(--a)"/>', 'viewBox="0 0 200 100" style="--a:#00f"'),
        (
            '<rect width="2" height="1" style="fill:light-dark(rgb(0,0,255),var(--b,red))"/>',
            'viewBox="0 0 2 1"',
        ),
        ('<rect width="2" height="1" fill="rgb(0 0 255 / 100%)"/>', 'viewBox="0 0 2 1"'),
        ('<style>rect{fill:hsl(240deg 100% 50%)}</style><rect width="2" height="1"/>', 'viewBox="0 0 2 1"'),
        (FIELD, ""),
        (FIELD, 'width="100%" height="100%"'),
        (FIELD, 'width="30mm" viewBox="0 0 200 100"'),
        ('<rect width="0.5" height="0.25" fill="#00f"/>', 'viewBox="0 0 0.5 0.25"'),
        (FIELD + '<rect width="200" height="100" fill="#fff" style="mix-blend-mode:multiply"/>', ""),
        (FIELD + "<flowRoot><flowPara/></flowRoot>", ""),
    ],
)
def test_svg_that_is_drawn_whole(back, inside, frame):
    width, height = extent(back(svg(inside, frame)), BLUE)
    assert width > 175
    assert width == pytest.approx(2 * height, abs=3)


@pytest.mark.parametrize(
    "label",
    [
        '<text y="70" font-family="No Such Font">Hall</text>',
        '<text y="70" stroke="#fff" stroke-width="20" paint-order="stroke">Hall</text>',
        '<path id="p" d="M0 70H200" fill="none"/><text><textPath href="#p">Hall</textPath></text>',
        '<text y="70">☠★</text>',
    ],
)
def test_svg_labels(back, label):
    assert len(where(back(svg(f'<g fill="#00f" font-size="70">{label}</g>')), BLUE)) > 300


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hall</p></foreignObject>', "foreignObject"),
        ("<flowRoot><flowPara>Hall</flowPara></flowRoot>", 'flowRoot, "Hall"'),
        ('<rect width="9" height="9" fill="var(--unset)"/>', "CSS variable"),
        ('<rect width="9" height="9" fill="rgb(1 2)"/>', "a colour that cannot be read"),
        ("<meshgradient/>", "mesh gradient"),
        ('<text y="20">龍</text>', "U+9F8D"),
        ('<image width="9" height="9" href="data:image/bmp;base64,Qk0="/>', "embedded picture"),
    ],
)
def test_what_cannot_be_drawn_is_named_and_the_rest_is_drawn(back, inside, named):
    assert extent(back(svg(FIELD + inside), warning=named), BLUE)[0] > 175


def test_a_bad_frame_and_an_empty_one(back):
    assert extent(back(svg(FIELD, 'viewBox="0 0 200"'), warning="viewBox"), BLUE)[0] > 175
    back(svg(FIELD, 'viewBox="500 0 200 100"'), warning="draws nothing")


def test_svg_has_print_resolution_and_keeps_its_own_size(run):
    write(
        GITS, pregens=[], gm_pages=[{"image": svg(FIELD, 'width="2in" height="1in" viewBox="0 0 200 100"')}]
    )
    run("build a.yaml")
    page = len(reading.sizes("output/a/gm.pdf")) - 1
    assert extent(reading.by_pdfium("output/a/gm.pdf", page, 100), BLUE) == pytest.approx((200, 100), abs=2)
    with pikepdf.open("output/a/gm.pdf") as pdf:
        assert (
            max(each.Width for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each)
            >= 600
        )


def flag():
    picture = Image.new("RGB", (400, 200), BLUE)
    picture.paste(RED, (0, 0, 200, 200))
    return picture


def test_a_colour_may_be_half_clear(back):
    dots = back(svg(f'{FIELD}<rect width="200" height="100" fill="rgb(0 200 0 / 50%)"/>'))
    assert extent(dots, (0, 100, 127))[0] > 175


@pytest.mark.parametrize(
    "name",
    ["it.webp", "it.gif", "it.tiff", "it.heic", "it.pdf", "misnamed.jpg", "it.jfif", "it.avif", "it.bmp"],
)
def test_other_kinds(back, name):
    if name == "it.heic":
        pillow_heif.from_pillow(flag()).save(name, quality=95)
    elif name in ("it.jfif", "it.avif", "it.bmp"):
        flag().save(name, quality=95)
    elif name == "misnamed.jpg":
        flag().save(name, "WEBP", lossless=True)
    else:
        flag().save(name, save_all=True, append_images=[Image.new("RGB", (400, 200), GREEN)], lossless=True)
    dots = back(name)
    assert where(dots, RED)[:, 1].max() <= where(dots, BLUE)[:, 1].min()
    assert extent(dots, RED)[0] > 85
    assert extent(dots, GREEN) == (0, 0)
    Path(name).write_bytes(Path(name).read_bytes()[: min(Path(name).stat().st_size // 2, 150)])
    assert codes(GITS, bestiary=[monster(GITS, image=name)]) == ["bad-picture"]


@pytest.mark.parametrize("name", ["it.tiff", "it.webp", "it.png", "it.jpg", "it.heic"])
def test_a_camera_on_its_side(back, name):
    exif, large = Image.Exif(), flag().resize((2000, 1000))
    exif[274] = 6  # left is up
    if name == "it.heic":
        pillow_heif.from_pillow(large).save(name, exif=exif.tobytes(), quality=95)
    else:
        large.save(name, exif=exif.tobytes())
    dots = back(name)
    assert where(dots, RED)[:, 0].max() <= where(dots, BLUE)[:, 0].min()
    assert extent(dots, RED)[0] == pytest.approx(extent(dots, RED)[1], abs=3)


def test_a_colour_profile_is_applied(back):
    """This one has red and green the other way round."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")
    for mode, name in (("RGB", "it.jpg"), ("RGBA", "it.png"), ("P", "it.png")):
        flag().convert(mode).save(name, icc_profile=swapped)
        dots = back(name)
        assert extent(dots, GREEN)[0] > 85
        assert extent(dots, RED) == (0, 0)
    flag().save("it.png", icc_profile=b"nonsense")
    assert codes(GITS, bestiary=[monster(GITS, image="it.png")]) == ["picture-feature"]


def test_a_png_with_a_long_history(back):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<ancestor/>" * 300_000, zip=True)
    flag().save("it.png", pnginfo=notes)
    assert extent(back("it.png"), RED)[0] > 85


def test_sixteen_bits_of_grey(back):
    Image.frombytes("I;16", (1, 1), struct.pack("<H", 0x8000)).resize((1500, 1500)).save("it.png")
    assert extent(back("it.png"), (128, 128, 128))[0] > 175


def test_strips_leave_no_seam(monkeypatch):
    saved = BytesIO()
    Image.effect_noise((900, 900), 60).save(saved, "PNG")
    whole = numpy.array(raster.draw_raster(saved.getvalue(), Size(200, 200))[0], dtype=int)
    monkeypatch.setattr(raster, "STRIP_DOTS", 30_000)
    assert abs(numpy.array(raster.draw_raster(saved.getvalue(), Size(200, 200))[0]) - whole).max() <= 1


@pytest.mark.parametrize("kind", ["png", "svg", "data"])
def test_ink_saver_greys_a_stylesheets_pictures(run, kind):
    Image.new("RGB", (90, 90), BLUE).save("a b.png")
    data = "data:image/png;base64," + b64encode(Path("a b.png").read_bytes()).decode()
    url = {"png": "a b.png", "svg": svg(FIELD), "data": data}[kind]
    Path("look.css").write_text(f'.top {{ background-image: url("{url}") }}')
    write(GITS, packet={"css": "look.css"}, bestiary=["Orc"])
    for options, colour in (("", BLUE), ("--ink-saver", (29, 29, 29))):
        assert run(f"cards a.yaml -o out.pdf {options}").stderr == ""
        assert len(where(reading.by_pdfium("out.pdf"), colour)) > 500
    assert extent(reading.by_pdfium("out.pdf"), BLUE) == (0, 0)
