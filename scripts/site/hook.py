"""Makes the repository itself the source of the manual's site.

Every page keeps its path, so a link that works on a Git host works here too. A source file or a folder that a page
links to gets a page of its own, which exists only in the site.
"""

import re
from os.path import normpath
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

PICTURES = {".jpg", ".png", ".svg"}
LANGUAGES = {".h": "cpp", ".txt": "cmake", ".input": "text", "": "text"}  # Where the suffix does not name it.

# Code is matched first, so that nothing in it is taken for a link.
LINK = re.compile(r"^```.*?^```|`[^`\n]*`|\]\((?P<path>[^)#:\s]+)(?:#[^)\s]*)?\)", re.MULTILINE | re.DOTALL)
TABLE_ROW = re.compile(r"^\|.*", re.MULTILINE)
CODE_SPAN = re.compile(r"`[^`]*`")


def root_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent


def page_for(target: Path) -> str:
    """What to add to the path of a link to `target`, to reach the page that shows it."""
    if target.is_dir():
        return "/README.md"
    return ".md" if target.is_file() and target.suffix not in PICTURES | {".md"} else ""


def show(target: Path, root: Path) -> str:
    """A page with the text of a file, or the list of a folder."""
    if target.is_dir():
        entries = sorted(entry for entry in target.iterdir() if not entry.name.startswith((".", "__")))
        body = "\n".join(f"- [`{entry.name}{'/' * entry.is_dir()}`]({entry.name})" for entry in entries)
    elif b"\0" in target.read_bytes():
        body = f"A binary file of {target.stat().st_size:,} bytes."
    else:
        language = LANGUAGES.get(target.suffix, target.suffix[1:])
        body = f'``````{language} linenums="1"\n{target.read_text(encoding="utf-8").rstrip()}\n``````'
    settings = f"title: '{target.name}'\nhide: [navigation, toc]\nsearch: {{exclude: true}}"
    return f"---\n{settings}\n---\n# `{target.relative_to(root)}`\n\n{body}\n"


def search_from_disk(config: MkDocsConfig, files: Files) -> File:
    """A page opened from disk may not start a worker from a file, but may from a text."""
    worker = next(file for file in files if re.search(r"workers/search\..*\.js$", file.src_uri))
    script = f"""if (location.protocol === "file:") {{
  const search = URL.createObjectURL(new Blob([{worker.content_string!r}]));
  window.Worker = class extends Worker {{ constructor() {{ super(search); }} }};
}}"""
    return File.generated(config, config.extra["polyfills"][0], content=script)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    root = root_of(config)
    pages = [root / "README.md", *sorted(root.glob("docs/**/*.md")), *sorted(root.glob("games/**/*.md"))]
    pictures = [path for path in root.glob("docs/**/*") if path.suffix in PICTURES]

    def add(path: Path, inclusion: InclusionLevel) -> File:
        file = File(path.relative_to(root).as_posix(), str(root), config.site_dir, False, inclusion=inclusion)
        files.append(file)
        return file

    for picture in pictures:
        add(picture, InclusionLevel.INCLUDED)
    unread = [add(page, InclusionLevel.INCLUDED) for page in pages]
    while unread:
        page = unread.pop()
        for link in LINK.finditer(page.content_string):
            if not link["path"]:
                continue
            target = Path(normpath(root / page.src_uri / ".." / link["path"]))
            if not target.is_relative_to(root) or not target.exists():
                continue  # MkDocs reports it.
            address = (path := Path(f"{target}{page_for(target)}")).relative_to(root).as_posix()
            if address in files.src_uris:
                continue
            if path.exists():
                file = add(path, InclusionLevel.NOT_IN_NAV)
            else:
                file = File.generated(config, address, content=show(target, root), inclusion=InclusionLevel.NOT_IN_NAV)
                files.append(file)
            if file.is_documentation_page():
                unread.append(file)
    files.append(search_from_disk(config, files))
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    folder = (root_of(config) / page.file.src_uri).parent
    if page.is_homepage:
        page.meta["hide"] = ["navigation"]

    def lead_to_page(link: re.Match[str]) -> str:
        suffix = page_for(folder / link["path"]) if link["path"] else ""
        return f"]({link['path'].rstrip('/')}{suffix})" if suffix else link[0]

    # A Git host needs a bar in a table's code escaped, and MkDocs would show the backslash.
    def unescape_bars(row: re.Match[str]) -> str:
        return CODE_SPAN.sub(lambda code: code[0].replace(r"\|", "|"), row[0])

    return TABLE_ROW.sub(unescape_bars, LINK.sub(lead_to_page, markdown))
