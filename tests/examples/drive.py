#!/usr/bin/python3
"""Usage: drive.py EXAMPLE, on a display of 800 by 800 with no window manager.

Runs it for some frames; then uses it, and waits for what should appear on the screen.
"""
import contextlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import ImageGrab

Box = tuple[int, int, int, int]
Shade = Callable[[int, int, int], bool]

SOURCES = Path(__file__).resolve().parents[2] / "examples"
STAGE: Box = (0, 160, 800, 640)  # where a centred window lies; places are counted from its corner
PITCH: Box = (30, 30, 770, 450)


def fiery(r: int, g: int, b: int) -> bool:
    return r > 200 and b < r - 100


def slimy(r: int, g: int, b: int) -> bool:
    return g > 160 and r < 130 and b < 90


def count(box: Box, shade: Shade) -> int:
    colors = ImageGrab.grab(STAGE).crop(box).convert("RGB").getcolors(1 << 20)
    return sum(pixels for pixels, color in colors if shade(*color))


def wait_for(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"never saw {what}")
        time.sleep(0.05)


def mouse(x: int, y: int, click: bool = False) -> None:
    move = ["xdotool", "mousemove", str(x), str(STAGE[1] + y)]
    subprocess.run(move + (["click", "1"] if click else []), check=True)


def centre_window() -> None:
    """Without a window manager, SFML 3.0 opens it partly off the screen."""
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", ".", "getwindowgeometry", "--shell"]
    said = subprocess.run(search, check=True, capture_output=True, text=True, timeout=60).stdout
    window = dict(line.split("=") for line in said.split())
    corner = [str((800 - int(window[side])) // 2) for side in ("WIDTH", "HEIGHT")]
    subprocess.run(["xdotool", "windowmove", window["WINDOW"], *corner], check=True)


@contextlib.contextmanager
def running(*command: str, log: Path | None = None, folder: str | None = None) -> Iterator[None]:
    with open(log or "/dev/stderr", "a") as errors, subprocess.Popen(command, stderr=errors, cwd=folder) as game:
        try:
            centre_window()
            yield
            assert game.poll() is None, "it has quit"
        finally:
            game.kill()


# A window of 640 by 480 is centred, so its x is the stage's less 80.
def minimal(program: str) -> None:
    with running(program):
        for x in (200, 600):
            mouse(x, 400)
            wait_for("the torch", lambda: count((x - 40, 340, x + 40, 420), fiery) > 100)


def buttons(program: str) -> None:
    above_fire, below_goo = (180, 120, 340, 190), (460, 252, 620, 480)
    mouse(100, 400)
    with running(program):
        wait_for("the labels", lambda: count((180, 192, 620, 248), lambda *rgb: min(rgb) == 255) > 0)
        assert count(above_fire, fiery) == 0 and count(below_goo, slimy) == 0
        mouse(260, 220)
        wait_for("flames", lambda: count(above_fire, fiery) > 500)
        mouse(540, 220, click=True)
        wait_for("goo", lambda: count(below_goo, slimy) > 500)
        wait_for("the flames go out", lambda: count(above_fire, fiery) == 0)


def table(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("ball.xml", "explosion.xml"):
            shutil.copy(SOURCES / "table" / name, folder)
        ball, log = Path(folder, "ball.xml"), Path(folder, "log")
        source = ball.read_text()
        with running(program, folder, log=log):
            wait_for("confetti", lambda: count(PITCH, lambda r, g, b: r > 200 and g < 40) > 50)
            mouse(400, 470)
            wait_for("a man slide", lambda: count((170, 428, 200, 450), lambda r, g, b: r < 60 and b > 230) > 50)

            ball.write_text(source.replace("Trail", "Tail"))
            wait_for("the mistake named", lambda: "Tail" in log.read_text())
            ball.write_text(source.replace("{Curve White, Gold 35%, OrangeRed}", "Magenta"))
            wait_for("the new trail", lambda: count(PITCH, lambda r, g, b: min(r, b) > g + 60) > 50)


def platformer(program: str) -> None:
    torch, slime, left_wall = (70, 120, 130, 190), (518, 382, 582, 430), (24, 225, 40, 275)

    def after(action: Callable[[], object], holds: Callable[[], bool]) -> Callable[[], bool]:
        def tried() -> bool:
            action()
            return any(holds() for _ in range(4))

        return tried

    def press(key: str) -> None:
        subprocess.run(["xdotool", "key", key], check=True)

    def is_scorched() -> bool:
        return count(left_wall, lambda r, g, b: r > b + 15) > 20

    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(SOURCES / "platformer", folder, dirs_exist_ok=True)
        with running(program, folder, folder=folder):
            wait_for("the torch and the slime", lambda: count(torch, fiery) > 50 and count(slime, slimy) > 1000)
            fire = lambda: mouse(550, 405, click=True)
            wait_for("a number", after(fire, lambda: count((440, 280, 620, 378), lambda r, g, b: min(r, g) > 200) > 40))
            wait_for("the slime in pieces", after(fire, lambda: count(slime, slimy) < 600 < count((30, 200, 770, 440), slimy)))
            wait_for("a scorch behind the hero", after(lambda: mouse(30, 250, click=True), is_scorched))
            wait_for("the save", after(lambda: press("F5"), Path(folder, "platformer.save").exists))

        source = Path(folder, "torch.xml")
        source.write_text(source.read_text().replace("{Curve Gold, OrangeRed}", "Magenta"))
        with running(program, folder, folder=folder):
            wait_for("the edited torch", lambda: count(torch, lambda r, g, b: min(r, b) > g + 60) > 50)
            assert not is_scorched()
            wait_for("the saved scorch", after(lambda: press("F9"), is_scorched))
            assert count(torch, lambda r, g, b: min(r, b) > g + 60) > 50


def sdl(program: str) -> None:
    with running(program):
        wait_for("sparks", lambda: count((300, 100, 500, 300), lambda r, g, b: b > 200) > 100)
        mouse(200, 300, click=True)
        wait_for("stars", lambda: count((80, 0, 720, 480), fiery) > 20)


def arena(program: str) -> None:
    with running(program):
        wait_for("the fire", lambda: count((300, 100, 500, 300), fiery) > 200)
        wait_for("the comet", lambda: count((0, 0, 800, 480), lambda r, g, b: b > 200 and r < b - 60) > 100)
        mouse(200, 300)
        wait_for("the fire from the side", lambda: count((300, 100, 500, 300), fiery) > 200)


def game(program: str) -> None:
    """The manual's first."""

    def explodes() -> bool:
        mouse(300, 200, click=True)
        time.sleep(0.1)
        return count((200, 100, 400, 300), fiery) > 200

    with running(program, folder=str(Path(program).parent)):
        wait_for("an explosion at the click", explodes)


def main(program: str) -> None:
    drives = (minimal, buttons, table, platformer, sdl, arena, game)
    drive = {each.__name__: each for each in drives}[Path(program).name]
    if drive is not game:
        subprocess.run([program, "--frames", "20"], check=True, timeout=60)
    drive(program)


main(sys.argv[1])
