"""Holds the layers of docs/architecture.md: no file includes one of a later room.

Usage: layers_test.py PROJECT_FOLDER
"""

import re
import sys
from pathlib import Path

# Each library's rooms, from the lowest. A name is a folder, or a file without its extension.
ROOMS = {
    "lang": "include text diagnostic vocabulary values document look reading help assist",
    "runtime": "include read_file memory graph material machine shading simulation/plan simulation/storage"
    " simulation/programs simulation/collision simulation/motion simulation/emission simulation/links"
    " simulation/crowds simulation/gpu"
    " simulation/edits simulation/instance effect drawing draw_list triangles world gl c sfml framing web",
    "compiler": "include root files standard_library write assets/decoders assets ir passes lowering guides"
    " import source_loader compile import_file explain library_help parse_value effect_files web",
    "viewer": "platform formats playback camera rendering workbench window cli lsp commands main",
}
# Other libraries whose private headers a library may use.
FRIENDS = {"compiler": {"lang", "runtime"}}
# These see only their own headers and the public ones.
CLIENTS = {"runtime/include", "runtime/gl", "runtime/c", "runtime/sfml", "runtime/framing", "runtime/web",
           "lang/include", "compiler/include"}
# Public and outside headers that a library may not use, but in the rooms that follow.
BARRED = {
    "lang": (r"mote/(?!assist|diagnostic|fields|help)|SFML|filesystem|fstream", []),
    "runtime": (r"GL/|mote/(assist|compiler|diagnostic|effect_files|fields|guides|help|import|library_help|sfml)|SFML|pugixml|fmt/|^thread", ["sfml"]),
    "compiler": (r"mote/(sfml|world)|SFML", []),
    "viewer": (r"SFML|imgui|mote/sfml", ["window"]),
}
# Only system/ has these. Every library may use the headers at its top.
SYSTEM_HEADERS = r"sys/|X11/|E?GL/|GLES3/|emscripten|mach-o/|(dlfcn|fcntl|intrin|io|pthread|pwd|spawn|unistd|windows|\w+mmintrin)\.h"


def room_of(path):
    library, _, rest = path.partition("/")
    rooms = ROOMS.get(library, "").split()
    own = [room for room in rooms if rest.startswith((room + "/", room + "."))]
    room = max(own, key=len, default=None)
    return library, room, rooms.index(room) if room else -1


def faults_of(path, text):
    library, room, height = room_of(path)
    if room is None:
        return [f"{path} is in no room"]
    faults = []
    for mark, header in re.findall(r'^#\s*include ([<"])([^>"]+)', text, re.MULTILINE):
        other, other_room, other_height = room_of(header)
        pattern, exempt = BARRED[library]
        if re.match(SYSTEM_HEADERS, header):
            allowed = False
        elif mark == "<" and other not in ROOMS:
            allowed = room in exempt or not re.search(pattern, header)
        elif header.endswith("_generated.h") or re.fullmatch(r"system/\w+\.hpp", header):
            allowed = True
        elif f"{library}/{room}" in CLIENTS:
            allowed = (other, other_room) == (library, room)
        elif other == library:
            allowed = 0 <= other_height <= height
        else:
            allowed = other in FRIENDS.get(library, ())
        if not allowed:
            faults.append(f"{path} may not include {header}")
    if re.search(r"\.(generic_)?(u8)?string\(\)", text):
        faults.append(f"{path} must turn a path into text with to_text, which is UTF-8 on Windows too")
    return faults


def main(project):
    for path, header in [
        ("runtime/simulation/storage/a.cpp", '"runtime/simulation/emission/emission.hpp"'),
        ("runtime/graph/a.cpp", '"lang/document.hpp"'),
        ("runtime/world/a.cpp", "<SFML/Graphics.hpp>"),
        ("runtime/c/a.cpp", '"runtime/world/state.hpp"'),
        ("viewer/formats/a.cpp", '"viewer/cli/options.hpp"'),
        ("viewer/formats/a.cpp", '"../cli/options.hpp"'),
        ("viewer/commands/a.cpp", '"compiler/compile.hpp"'),
        ("compiler/root.cpp", "<unistd.h>"),
        ("viewer/formats/a.cpp", '"system/windows/api.hpp"'),
        ("viewer/loose.cpp", "<vector>"),
    ]:
        assert faults_of(path, f"#include {header}"), f"{header} in {path} was let through"
    assert faults_of("viewer/formats/a.cpp", "say(file.string());")

    files = [f for library in ROOMS for f in (project / library).rglob("*") if f.suffix in (".cpp", ".hpp", ".h")]
    files = [f for f in files if "node_modules" not in f.relative_to(project).parts]
    assert len(files) > 100
    faults = [fault for f in files for fault in faults_of(f.relative_to(project).as_posix(), f.read_text("utf-8"))]
    sys.exit("\n".join(faults) or None)


main(Path(sys.argv[1]))
