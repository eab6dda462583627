"""Uses `mote view` with xdotool, and reads the screen. Needs a display of its own.

Each step waits for what should then be seen, so a slow machine only takes longer. Controls are found
by their colours in viewer/window/theme.hpp.
"""

import contextlib
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageGrab

Color = tuple[int, int, int]
T = TypeVar("T")

LIME, BLUE, YELLOW, CYAN = (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 255, 255)
BROKEN, ERROR, GRAB, WELL = (220, 40, 40), (255, 118, 110), (168, 104, 36), (17, 18, 23)
MAGENTA, LIGHT, KEY, BURST = (255, 0, 255), (232, 232, 228), (250, 250, 240), (190, 215, 255)
PATIENCE = 60
SOFT_EDGE = 120


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def middle(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2


WINDOW = Box(0, 0, 812, 500)
STAGE = Box(0, 0, 500, 400)
TIMELINE = Box(0, 400, 500, 500)
PARAMETERS = Box(500, 60, 812, 130)


def find(color: Color, within: Box, slack: int = 0, picture: Image.Image | None = None) -> Box | None:
    """What holds all the pixels that are within `slack` levels of that colour."""
    part = (picture or ImageGrab.grab()).convert("RGB").crop(within)
    red, green, blue = ImageChops.difference(part, Image.new("RGB", part.size, color)).split()
    differs = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    found = differs.point([255] * (slack + 1) + [0] * (255 - slack)).getbbox()
    return found and Box(*(edge + within[i % 2] for i, edge in enumerate(found)))


def await_that(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if seen := look():
            return seen
        time.sleep(0.03)
    sys.exit(f"never saw {what}")


def await_square(color: Color, middle: tuple[int, int], side: int, within: Box = STAGE) -> None:
    def is_there() -> bool:
        box = find(color, within, SOFT_EDGE)
        wanted = (*middle, side)
        return bool(box) and all(abs(a - b) <= 3 for a, b in zip((*box.middle, box.width), wanted))

    await_that(f"a square of {color} with a side of {side} at {middle}", is_there)


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()


def drag(start: tuple[int, int], end: tuple[int, int], button: int = 1) -> None:
    xdotool("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button)


def save(name: str, source: str) -> None:
    """As the editors do that rename a new file over the old one."""
    Path("new.tmp").write_text(source)
    os.replace("new.tmp", name)


def log() -> str:
    return Path("log").read_text()


@contextlib.contextmanager
def viewing(*arguments: str, at_corner: bool = True, in_terminal: bool = False) -> Iterator[str]:
    """Gives the window's id, and in the end quits with Escape."""
    command = ["mote", "view", *arguments, "--size", f"{WINDOW.right}x{WINDOW.bottom}"]
    Path("log").touch()
    with open(os.openpty()[1] if in_terminal else "log", "w") as errors, subprocess.Popen(command, stderr=errors) as viewer:
        try:
            window = await_that(
                "the window", lambda: xdotool("search", "--onlyvisible", "--name", " - Mote"))
            if at_corner:
                xdotool("windowmove", window, 0, 0)
            xdotool("windowfocus", "--sync", window)
            xdotool("mousemove", 890, 590)
            yield window
            xdotool("key", "Escape")
            assert viewer.wait(PATIENCE) == 0
        finally:
            viewer.kill()
            print(log())


def square(color: str, more: str = "") -> str:
    """On a stage of 500 x 400 a unit is a pixel, and the origin is at 250,200."""
    return f"""<ParticleSystem Width="100" Height="400" CameraTarget="0,0">
  <Parameter Name="Side" Default="40" Min="20" Max="120"/>
  <PointEmitter Burst="1" LifeSpan="Forever" Sprite="Square" Size="{{Binding Side}}" {more}
                Color="{color}"/>
</ParticleSystem>"""


def editing() -> None:
    moving = 'Y="-100" X="-200" Velocity="40,0"'
    save("a.xml", square("Lime", moving))
    with viewing("a.xml") as window:
        xdotool("key", "space", "key", "r")
        await_square(LIME, (50, 100), 40)
        assert "(paused)" in xdotool("getwindowname", window)

        # The timeline is 10 seconds long. Scrub on to 7.5, and back to 2.5.
        plot = await_that("the timeline", lambda: find(WELL, TIMELINE))
        early, late = ((plot.left + plot.width * n // 4, plot.middle[1]) for n in (1, 3))
        drag(early, late)
        await_square(LIME, (350, 100), 40)
        drag(late, early)
        await_square(LIME, (150, 100), 40)

        save("a.xml", square("Blue", moving))
        await_square(BLUE, (150, 100), 40)

        save("a.xml", square("Blurple", moving))
        await_that("a red frame around the stage", lambda: find(BROKEN, STAGE) == STAGE)
        await_that("the error, marked in its source line",
                   lambda: (mark := find(ERROR, STAGE)) and mark.top > 200 and mark.width > 100)
        await_square(BLUE, (150, 100), 40)
        assert "a.xml:4:24: error: 'Blurple' is not a colour" in log()

        save("a.xml", square("Yellow", moving))
        await_square(YELLOW, (150, 100), 40)
        await_that("no errors", lambda: not find(BROKEN, STAGE) and not find(ERROR, STAGE))

        slider = await_that("the slider", lambda: find(GRAB, PARAMETERS))
        drag(slider.middle, (WINDOW.right - 2, slider.middle[1]))
        await_square(YELLOW, (150, 100), 120)
        xdotool("key", "c")
        await_that("the copied arguments", lambda: "copied --set Side=120\n" in log())
        xdotool("mousemove", PARAMETERS.left + 20, slider.middle[1], "click", 1)
        await_square(YELLOW, (150, 100), 40)
        xdotool("mousemove", *slider.middle, "keydown", "ctrl", "click", 1, "keyup", "ctrl")
        xdotool("key", "1", "2", "0", "Return")
        await_square(YELLOW, (150, 100), 120)

        drag((400, 300), (430, 350))
        await_square(YELLOW, (180, 150), 120)
        drag((400, 300), (450, 300), button=3)
        await_square(YELLOW, (230, 150), 120)
        xdotool("mousemove", 230, 150, "click", 4)
        await_square(YELLOW, (230, 150), 144)


def dragging() -> None:
    source = """<ParticleSystem Width="100" Height="400" CameraTarget="0,0">
  <PointEmitter Size = '{}' Color="{}"  Burst="1" LifeSpan="1000" Sprite="Square"/>
</ParticleSystem>"""
    inspector = Box(STAGE.right, 0, WINDOW.right, WINDOW.bottom)

    def await_saved(size: str, color: str) -> None:
        await_that(f"{size} and {color} saved", lambda: Path("a.xml").read_text() == source.format(size, color))

    def find_keys() -> Box | None:
        """Once all four are there: at first a tooltip covers some."""
        picture = ImageGrab.grab()
        keys = find(KEY, inspector, 0, picture)
        if not keys or keys.bottom - keys.top < 40:
            return None
        rows = [find(KEY, row, 0, picture) for row in (keys._replace(bottom=keys.top + 8), keys._replace(top=keys.bottom - 8))]
        return keys if all(row.width > 150 for row in rows) else None

    def hold(start: tuple[int, int], *by: int) -> None:
        xdotool("mousemove", *start, "mousedown", 1, "mousemove_relative", "--", *by)

    save("a.xml", source.format("{Curve 40, 40}", "{Curve Lime, Blue}"))
    with viewing("a.xml"):
        await_square(LIME, (250, 200), 40)
        await_that("the burst on the timeline", lambda: find(BURST, TIMELINE))
        xdotool("key", "space", "key", "r")
        strip = await_that("the emitter's row", lambda: find(LIME, inspector, SOFT_EDGE))
        xdotool("mousemove", 600, strip.middle[1], "click", 1, "mousemove", 890, 590)
        keys = await_that("the keys", find_keys)
        size_key, color_key = (keys.left + 3, keys.top + 3), (keys.left + 3, keys.bottom - 3)

        # The picture follows while the key is held, and the file when it is let go.
        hold(size_key, -5, -40)
        side = await_that("it grow", lambda: (box := find(LIME, STAGE, SOFT_EDGE)).width > 60 and box.width)
        await_saved("{Curve 40, 40}", "{Curve Lime, Blue}")
        xdotool("mouseup", 1)
        saved = await_that("the size saved", lambda: re.search(r"\{Curve ((?!40,)[\d.]+), 40}", Path("a.xml").read_text()))
        assert abs(float(saved[1]) - side) <= 2
        await_saved(saved[0], "{Curve Lime, Blue}")
        xdotool("mousemove", 890, 590, "key", "ctrl+z")
        await_saved("{Curve 40, 40}", "{Curve Lime, Blue}")
        await_square(LIME, (250, 200), 40)

        keys = await_that("the keys", find_keys)  # a scroll bar has come since
        drag(color_key, (keys.middle[0], color_key[1]))
        await_saved("{Curve 40, 40}", "{Curve Lime 50%, Blue}")
        xdotool("mousemove", keys.middle[0], color_key[1], "click", 3)
        await_saved("{Curve 40, 40}", "{Curve Blue 100%}")
        await_square(BLUE, (250, 200), 40)

        hold(size_key, -5, -40)
        await_square(BLUE, (250, 200), side)
        save("a.xml", source.format("20", "Yellow"))
        xdotool("mouseup", 1)
        await_square(YELLOW, (250, 200), 20)
        await_saved("20", "Yellow")

        swatch = await_that("the colour", lambda: find(YELLOW, inspector._replace(top=keys.top - 20)))
        hold((swatch.middle[0], swatch.top - 15), 100, 0)
        xdotool("mouseup", 1)
        await_saved("40", "Yellow")
        await_square(YELLOW, (250, 200), 40)


def browsing() -> None:
    for name, color in (("a", "Lime"), ("b", "Blurple"), ("c", "Cyan")):
        save(f"{name}.xml", square(color, 'Scale="4"'))
    browser, stage = Box(0, 0, 200, 500), Box(200, 0, 500, 400)
    Image.new("RGB", (220, 220), MAGENTA).save("scene.png")
    with viewing(".", "--backdrop", "scene.png") as window:
        await_square(LIME, (350, 200), 160, stage)
        thumbnail = await_that("c's thumbnail", lambda: find(CYAN, browser))
        xdotool("mousemove", *thumbnail.middle, "click", 1)
        await_square(CYAN, (350, 200), 160, stage)
        xdotool("key", "Prior")
        await_that("b's errors", lambda: xdotool("getwindowname", window) == "b.xml (errors) - Mote")
        save("b.xml", square("Blue"))
        await_square(BLUE, (350, 200), 40, stage)
        await_square(MAGENTA, (350, 200), 220, stage)
        xdotool("key", "--delay", 50, "b", "b", "b")
        await_that("the light background", lambda: find(LIGHT, stage) == stage)

        xdotool("windowsize", window, 200, 200)
        await_square(BLUE, (100, 100), 27, Box(0, 0, 200, 200))


def beginning() -> None:
    save("a.xml", "")
    assert subprocess.run(["mote", "view", "a.xml"], capture_output=True, timeout=60).returncode == 1
    with viewing("a.xml", at_corner=False, in_terminal=True) as window:
        assert xdotool("getwindowname", window) == "a.xml (errors) - Mote"
        # In the middle of a screen of 900 x 600.
        stage = Box(44, 50, 544, 450)
        await_that("a red frame around the stage", lambda: find(BROKEN, Box(0, 0, 900, 600)) == stage)
        save("a.xml", square("Lime"))
        await_square(LIME, (294, 250), 40, stage)


def orbiting() -> None:
    save("a.xml", """<ParticleSystem Dimensions="3">
  <PointEmitter Burst="1" LifeSpan="Forever" Sprite="Square" Position="3,1,-1" Size="0.5" Color="Lime"/>
  <PointEmitter Burst="1" LifeSpan="Forever" Sprite="Square" Position="-2,4,2" Size="0.5" Color="Blue"/>
</ParticleSystem>""")

    def await_as_rendered(*arguments: str) -> Box:
        subprocess.run(["mote", "render", "a.xml", "-o", "a.png", *arguments], check=True)
        box = find(LIME, STAGE, SOFT_EDGE, Image.open("a.png"))
        await_square(LIME, box.middle, box.width)
        return box

    with viewing("a.xml"):
        before = await_as_rendered("--size", "500x400")
        drag((30, 30), (90, 50))
        await_that("the camera turn", lambda: find(LIME, STAGE, SOFT_EDGE) not in (None, before))
        xdotool("key", "v")
        await_that("the copied view", lambda: "--fov 45\n" in log())
        after = await_as_rendered(*log().split("copied ")[-1].split())
        assert abs(after.left - before.left) + abs(after.top - before.top) > 10


if __name__ == "__main__":
    {story.__name__: story for story in (editing, dragging, browsing, beginning, orbiting)}[sys.argv[1]]()
