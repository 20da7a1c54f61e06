"""The photograph: from a phone's file to a straight picture that stays on the device."""

import io
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.hand import Hand
from tests.browser.inspection import faults
from tests.browser.screens import centre

SIZE = (3024, 4032)
# As shares of the upright picture, clockwise from the top left.
CORNERS = [(0.2, 0.25), (0.8, 0.12), (0.95, 0.8), (0.1, 0.9)]
PAINTS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]
_PAINTS_IN_CORNERS = """(canvas) => [[1, 1], [49, 1], [49, 49], [1, 49]].map(([x, y]) => {
    const pen = canvas.getContext("2d");
    const pixel = pen.getImageData(x * canvas.width / 50, y * canvas.height / 50, 1, 1).data;
    return [...pixel].slice(0, 3).map((part) => part > 128 ? 255 : 0);
})"""

# Version 1 of the photographs' store. It must never follow photoFile.ts.
_LAY_DOWN_STORE_1 = """async ([draft, jpeg, corners]) => {
    localStorage["tidebox.workshop.penguin-plunge"] = draft;
    const opening = indexedDB.open("tidebox-photos", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos")
        .put({ jpeg: new Uint8Array(jpeg).buffer, corners }, "penguin-plunge");
    await new Promise((done) => { opening.onsuccess = done; });
}"""


def from_a_phone():
    """Twelve megapixels on their side, with a spot of paint on each corner of the board."""
    picture = Image.new("RGB", SIZE)
    for (x, y), paint in zip(CORNERS, PAINTS, strict=True):
        ImageDraw.Draw(picture).circle((x * SIZE[0], y * SIZE[1]), 160, paint)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def pick(screen, button, data):
    with screen.page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files({"name": "box.jpg", "mimeType": "image/jpeg", "buffer": data})


@pytest.mark.needs_server
def test_a_phones_picture_is_straightened_by_finger_mouse_and_keys_and_stays_here(screens):
    screen = screens(reduced_motion="reduce")
    page, sent = screen.page, []
    page.on("requestfinished", lambda request: sent.append(request.sizes()["requestBodySize"]))
    screen.go("workshop/penguin-plunge")
    pick(screen, page.locator("[data-way=photo]"), b"\0\0\0\x18ftypheic")
    page.get_by_role("heading", name="That picture cannot be read").wait_for()
    pick(screen, screen.button("Pick another"), from_a_phone())

    frame, hand = page.locator("[data-photo]"), Hand(page)
    box, rings = frame.bounding_box(), frame.get_by_role("button").all()
    assert box["width"] / box["height"] == pytest.approx(3 / 4, abs=0.01)
    spots = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in CORNERS]

    def drag_by_finger(ring, spot):
        hand.wait(1000)
        hand.put(0, *centre(ring))
        hand.put(0, *spot)
        hand.lift(0)

    drag_by_finger(rings[0], (spots[2][0] - 60, spots[2][1] - 60))
    page.get_by_text("The rings do not go round a board.").wait_for()
    expect(screen.button("Use this picture")).to_be_disabled()
    drag_by_finger(rings[0], spots[0])
    hand.tap(*spots[2])
    page.mouse.move(*centre(rings[1]))
    page.mouse.down()
    page.mouse.move(*spots[1], steps=2)
    page.mouse.up()
    for key in ("Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowDown"):
        rings[3].press(key)
    assert spots[3][1] - centre(rings[3])[1] == pytest.approx(box["height"] / 40, abs=1)
    rings[3].press("Shift+ArrowDown")
    for ring, spot in zip(rings, spots, strict=True):
        assert centre(ring) == pytest.approx(spot, abs=2)
    screen.button("Turn it").press("Enter")
    assert faults(screen, "workshop/corners") == []
    screen.button("Use this picture").press("Enter")

    turned = [list(paint) for paint in PAINTS[-1:] + PAINTS[:-1]]
    assert page.locator(".drawing canvas").evaluate(_PAINTS_IN_CORNERS) == turned
    page.reload()
    assert page.locator(".drawing canvas").evaluate(_PAINTS_IN_CORNERS) == turned
    page.locator(".workshop[data-checked]").wait_for()
    assert 0 < max(sent) < 8000, "Only board files were sent."


def test_a_photograph_that_version_1_stored_is_still_under_its_draft(screen):
    Image.new("RGB", (80, 60), PAINTS[2]).save(file := io.BytesIO(), "JPEG")
    corners = [{"x": 80 * x, "y": 60 * y} for x, y in CORNERS]
    draft = Path(__file__).with_name("draft-1.json").read_text("utf-8")
    screen.go()
    screen.page.evaluate(_LAY_DOWN_STORE_1, [draft, list(file.getvalue()), corners])
    screen.go("workshop/penguin-plunge")
    shown = screen.page.locator(".drawing canvas").evaluate(_PAINTS_IN_CORNERS)
    assert shown == [list(PAINTS[2])] * 4
