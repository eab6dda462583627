"""Every link and picture of the manual leads somewhere, and every page and picture is reached.

Usage: links_test.py PROJECT_FOLDER
"""

import re
import sys
from pathlib import Path

project = Path(sys.argv[1]).resolve()
pages = [project / "README.md", project / "CHANGELOG.md", *sorted((project / "docs").glob("*.md"))]
texts = {page: re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")) for page in pages}
anchors = {page: {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in re.findall(r"(?m)^#+ (.*)", text)}
           for page, text in texts.items()}

faults, reached = [], set()
for page, text in texts.items():
    for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', text):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        reached.add(target)
        if not target.exists() or (anchor and anchor not in anchors[target]):
            faults.append(f"{page.name}: {link} leads nowhere")
faults += [f"nothing leads to {file.name}" for file in (project / "docs").rglob("*.*") if file not in reached]
assert len(reached) > 50
sys.exit("\n".join(faults) or None)
