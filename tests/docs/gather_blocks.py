"""Usage: gather_blocks.py OUTPUT.cpp|OUTPUT.c PAGE...

Writes the pages' blocks of that language as one source file, whose errors point into the pages.
"""
import json
import re
import sys
from pathlib import Path

PRELUDES = {"cpp": '#include "tests/docs/game.hpp"', "c": "#include <stdio.h>"}
INCLUDE = re.compile(r"^#include.*$", re.MULTILINE)


def gather(language: str, pages: list[Path]) -> str:
    includes = [PRELUDES[language]]
    bodies: list[str] = []
    for page in pages:
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            includes += INCLUDE.findall(block[1])
            line = text.count("\n", 0, block.start(1)) + 1
            code = f"#line {line} {json.dumps(str(page))}\n{INCLUDE.sub('', block[1])}"
            name = f"block_{len(bodies)}"
            is_program = "int main(" in code
            bodies.append(code.replace("int main(", f"int {name}(") if is_program
                          else f"void {name}(void) {{\n{code}}}")
    if not bodies:
        sys.exit(f"there is no {language} block")
    return "\n".join(includes + bodies) + "\n"


output = Path(sys.argv[1])
output.write_text(gather(output.suffix[1:], [Path(page) for page in sys.argv[2:]]), encoding="utf-8")
