"""What must hold on every system. CMakeLists.txt says which programs are tested, and what runs them."""

import json
import os
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path
from urllib.parse import quote, unquote

PROJECT = Path(__file__).resolve().parents[2]
EMULATOR = os.environ["MOTE_EMULATOR"].split()
REFERENCE = Path(os.environ["MOTE_REFERENCE"])
FINGERPRINT = [*EMULATOR, os.environ["MOTE_FINGERPRINT"]]
GAME = [*EMULATOR, os.environ["MOTE_GAME"]]
OWN_COMMAND = os.environ.get("MOTE_OWN_COMMAND")
MOTE = [*EMULATOR, OWN_COMMAND] if OWN_COMMAND else [REFERENCE / "mote"]
UNDER_WINE = any("wine" in word for word in EMULATOR)


def system(emitter, before=""):
    return f"<ParticleSystem>{before}<PointEmitter LifeSpan='5' {emitter}/></ParticleSystem>"


def png(red, green, blue):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes([0, red, green, blue]))) + chunk(b"IEND", b"")


def deflated_tiff(red, green, blue):
    pixels = zlib.compress(bytes([red, green, blue]))
    fields = {256: 1, 257: 1, 258: 8, 259: 8, 262: 2, 273: 8, 277: 3, 278: 1, 279: len(pixels)}
    table = b"".join(struct.pack("<HHIHH", tag, 3, 1, value, 0) for tag, value in fields.items())
    return b"II*\0" + struct.pack("<I", 40) + pixels.ljust(32, b"\0") + struct.pack("<H", len(fields)) + table + bytes(4)


def as_float(number):
    return struct.unpack("f", struct.pack("f", number))[0]


class InFolder(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="mote-")).resolve() / "work"
        self.folder.mkdir()
        self.addCleanup(shutil.rmtree, self.folder.parent)

    def write(self, name, content):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def start(self, *words, given=b"", status=0):
        done = subprocess.run(words, cwd=self.folder, input=given, capture_output=True, timeout=900)
        self.assertEqual(done.returncode, status, done.stderr.decode(errors="replace"))
        return done

    def lines(self, *words):
        return self.start(*words).stdout.decode().splitlines()

    def play(self, path):
        count, width = self.start(*GAME, given=path.encode()).stdout.split()
        return int(count), as_float(float(width))

    def compile_all(self, sources, command=MOTE, into="own"):
        """Returns the compiled files' paths from the folder."""
        (self.folder / into).mkdir(exist_ok=True)
        files = sorted(sources.glob("*.xml"), key=lambda file: file.name)
        self.assertGreater(len(files), 20)
        for file in files:
            self.start(*command, "compile", file, "-o", f"{into}/{file.stem}.mfx")
        return [f"{into}/{file.stem}.mfx" for file in files]


class Runtime(InFolder):
    def test_the_pinned_gallery_gives_its_bits(self):
        found = self.lines(*FINGERPRINT, "particles", *self.compile_all(PROJECT / "tests/pinned/gallery"))
        self.assertEqual(found, (PROJECT / "tests/pinned/gallery.txt").read_text().splitlines())

    def test_a_released_snapshot_plays_on(self):
        found = self.lines(*FINGERPRINT, "saved-game", PROJECT / "tests/pinned/saved-game")
        self.assertEqual(found, ["2271 items, 13599439024417609635"])

    def test_denormals_are_kept(self):
        tiny = "<Parameter Name='Tiny' Default='1e-20'/><Parameter Name='Huge' Default='1e20'/>"
        self.write("a.xml", system("Burst='1' Size='{Expr ((1 + floor(age / 9)) * Tiny * Tiny) * Huge * Huge}'", tiny))
        self.start(*MOTE, "compile", "a.xml", "-o", "a.mfx")
        expected = 1.0
        for factor in (1e-20, 1e-20, 1e20, 1e20):
            expected = as_float(expected * as_float(factor))
        self.assertEqual(self.play("a.mfx"), (1, expected))

    def test_a_game_opens_any_name_and_is_told_of_a_missing_one(self):
        self.write("огонь 火/é.xml", system("Burst='7' Size='3'"))
        self.start(*MOTE, "compile", "огонь 火/é.xml", "-o", "огонь 火/🔥.mfx")
        self.assertEqual(self.play("огонь 火/🔥.mfx"), (7, 3))
        self.assertIn("нет.mfx: there is no such file", self.start(*GAME, given="нет.mfx".encode(), status=1).stdout.decode())
        self.assertIn(b"cannot load", self.start(*GAME, given=b"\xe9\xff.mfx", status=1).stdout)


class Command(InFolder):
    def test_everything_has_the_commands_version(self):
        version = os.environ["MOTE_VERSION"]
        self.assertEqual(self.start(*MOTE, "--version").stdout, f"mote {version}\n".encode())
        self.assertEqual(re.search(r"^## (\S+)", (PROJECT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1], version)
        for manifest in ("vcpkg.json", "runtime/web/package.json", "viewer/vscode/package.json"):
            self.assertEqual(json.loads((PROJECT / manifest).read_bytes())["version"], version)

    def test_source_names_files_in_any_script(self):
        self.write("эффекты/рисунки/火花.png", png(255, 0, 0))
        self.write("эффекты/ζώνη.xml", "<ResourceDictionary/>")
        include = "<ParticleSystem.Resources><ResourceDictionary Source='ζώνη.xml'/></ParticleSystem.Resources>"
        self.write("эффекты/é.xml", system(r"Burst='2' Size='4' Texture='рисунки\火花.png'", include))
        self.start(*MOTE, "compile", "эффекты/é.xml", "-o", "ü.mfx", "--depfile", "ü.d")
        self.assertIn("火花.png".encode(), (self.folder / "ü.mfx").read_bytes())
        self.assertEqual((self.folder / "ü.d").read_text("utf-8").splitlines()[0],
                         "ü.mfx: эффекты/é.xml эффекты/ζώνη.xml эффекты/рисунки/火花.png")

        self.write("эффекты/é.xml", system("Texture='рисунки/火化.png'"))
        said = self.start(*MOTE, "check", "эффекты/é.xml", status=1).stderr.decode()
        self.assertIn("cannot read 'эффекты/рисунки/火化.png'", said)

    def test_commands_name_their_files_in_any_script(self):
        self.write("火/é.xml", system("Burst='1'"))
        self.start(*MOTE, "format", "火/é.xml")
        self.start(*MOTE, "export", "火/é.xml", "-o", "火/ж#.ply", "--frames", "1..1")
        said = self.start(*MOTE, "new", "火/ω.xml")
        self.assertIn("created 火/ω.xml", (said.stdout + said.stderr).decode())
        self.assertEqual(sorted(os.listdir(self.folder / "火")), ["é.xml", "ω.xml", "ж1.ply"])

    def test_formats_of_one_picture_compile_alike(self):
        self.write("a.xml", system("Burst='1' Texture='picture'"))
        compiled = []
        for picture in (png(9, 99, 199), deflated_tiff(9, 99, 199), png(9, 99, 198)):
            self.write("picture", picture)
            self.start(*MOTE, "compile", "a.xml", "-o", "a.mfx")
            compiled.append((self.folder / "a.mfx").read_bytes())
        self.assertEqual(compiled[0], compiled[1])
        self.assertNotEqual(compiled[0], compiled[2])

    def test_an_effect_stays_in_its_root(self):
        secret = self.write("secret.png", png(1, 2, 3))
        for path in ("../secret.png", r"..\secret.png", f"Z:{secret}" if UNDER_WINE else secret):
            self.write("game/a.xml", system(f"Texture='{path}'"))
            self.assertIn(b"outside the root", self.start(*MOTE, "check", "game/a.xml", status=1).stderr)

    def test_standard_output_is_binary(self):
        self.write("a.xml", system("Burst='3'"))
        self.start(*MOTE, "schema", "-o", "a.xsd")
        written = self.start(*MOTE, "schema").stdout
        self.assertEqual(written, (self.folder / "a.xsd").read_bytes())
        self.assertIn(b"\n", written)
        self.assertNotIn(b"\r", written)

    def test_the_language_server_counts_bytes_and_knows_its_files(self):
        file = self.write("é.xml", "")
        uri = "file://" + quote("/z:" + str(file) if UNDER_WINE else "/" + file.as_posix().lstrip("/"))
        document = {"uri": uri, "languageId": "xml", "version": 1, "text": system("\r\nSise='1'")}
        messages = [{"id": 1, "method": "initialize", "params": {"capabilities": {}}},
                    {"method": "textDocument/didOpen", "params": {"textDocument": document}},
                    {"id": 2, "method": "textDocument/documentSymbol", "params": {"textDocument": {"uri": uri}}}]
        server = subprocess.Popen([*MOTE, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        with server:
            for message in messages:
                body = json.dumps({"jsonrpc": "2.0", **message}).encode()
                server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            answer = {}
            while answer.get("method") != "textDocument/publishDiagnostics":
                length = int(server.stdout.readline().split()[1])
                self.assertEqual(server.stdout.readline(), b"\r\n")
                answer = json.loads(server.stdout.read(length))
        self.assertEqual(unquote(answer["params"]["uri"]), unquote(uri))
        self.assertEqual(answer["params"]["diagnostics"][0]["range"]["start"], {"line": 1, "character": 0})

    def test_a_file_is_replaced_whole_or_not_at_all(self):
        for burst in (1, 2):
            self.write("a.xml", system(f"Burst='{burst}' Size='1'"))
            self.start(*MOTE, "compile", "a.xml", "-o", "a.mfx")
            self.assertEqual(self.play("a.mfx"), (burst, 1))
        self.write("a.xml", system("Burst='many'"))
        self.start(*MOTE, "compile", "a.xml", "-o", "a.mfx", status=1)
        self.assertEqual(self.play("a.mfx"), (2, 1))

        notes = self.write("notes.mfx", "mine")
        self.start(*MOTE, "compile", "a.mfx", "-o", "notes.mfx", status=1)
        self.assertEqual(notes.read_text(), "mine")
        self.assertIn(b"folder does not exist", self.start(*MOTE, "compile", "a.mfx", "-o", "no/a.mfx", status=1).stderr)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.mfx", "a.xml", "notes.mfx"])

    def test_view_is_there_or_says_why_not(self):
        has_window = b"  view " in self.start(*MOTE, "--help").stdout
        said = self.start(*MOTE, "view", status=2).stderr
        self.assertIn(b"file is required" if has_window else b"built without SFML", said)

    def test_the_gallery_is_found(self):
        self.start(*MOTE, "new", "a.xml", "--from", "campfire")
        self.start(*MOTE, "format", "--check", "a.xml")
        self.assertIn("Emitter", (self.folder / "a.xml").read_text("utf-8"))


class AgainstReference(InFolder):
    def test_the_gallery_gives_the_same_bits(self):
        theirs = self.compile_all(PROJECT / "effects", [REFERENCE / "mote"], "theirs")
        if OWN_COMMAND:
            different = [own for own, other in zip(self.compile_all(PROJECT / "effects"), theirs)
                         if (self.folder / own).read_bytes() != (self.folder / other).read_bytes()]
            self.assertEqual(different, [])
        # These two have millions of particles.
        played = [file for file in theirs if Path(file).stem not in ("sandstorm", "two-million-stars")]
        for what in ("drawn", "snapshot"):
            with self.subTest(what):
                self.assertEqual(self.lines(*FINGERPRINT, what, *played),
                                 self.lines(REFERENCE / "tests/portable/mote_fingerprint", what, *played))


unittest.main()
