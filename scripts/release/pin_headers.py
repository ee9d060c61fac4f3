"""Writes, for each part, a source that compiles only while its public declarations can be used as they can today.

    pin_headers.py CLANG FOLDER

freeze.sh runs it. Templates and macros are left to the programs beside that folder.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

INCLUDE = Path(__file__).resolve().parents[2] / "engine/include"
NOT_PROMISED = {"ScriptHost::store", "Saves::replaying", "App::dialog"}


def namespaces(clang: str, headers: list[Path]) -> Iterator[Node]:
    """Each `namespace kke` block that the headers hold or include."""
    compiler = os.environ["CXX"]
    machine, sysroot = (subprocess.check_output([compiler, flag], text=True).strip() for flag in ("-dumpmachine", "-print-sysroot"))
    prefix = os.environ["CMAKE_PREFIX_PATH"]
    dump = subprocess.check_output(
        [clang, "--no-default-config", f"--target={machine}", f"--sysroot={sysroot}", f"--gcc-toolchain={prefix}", "-std=c++23",
         f"-I{INCLUDE}", f"-isystem{prefix}/include", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang",
         "-ast-dump-filter=kke", "-x", "c++", "-"],
        input="".join(f'#include "{header}"\n' for header in headers), text=True)
    decoder = json.JSONDecoder()
    for start in re.finditer(r"^\{", dump, re.MULTILINE):
        node: Node = decoder.raw_decode(dump, start.start())[0]
        if node["kind"] == "NamespaceDecl":
            yield node


def public_members(scope: Node) -> Iterator[Node]:
    visible = scope.get("tagUsed") != "class"
    for member in scope.get("inner", []):
        if member["kind"] == "AccessSpecDecl":
            visible = member["access"] == "public"
        elif visible and not member.get("isImplicit") and not member.get("explicitlyDeleted"):
            yield member


class Scope:
    """A namespace or a class, and the full names of the types that are declared inside it."""

    def __init__(self, node: Node, outer: "Scope | None" = None) -> None:
        self.node = node
        self.name: str = f"{outer.prefix}{node['name']}" if outer else ""
        self.prefix: str = f"{self.name}::" if outer else ""
        self.types: dict[str, str] = dict(outer.types) if outer else {}
        for member in public_members(node):
            if outer and member["kind"] in ("CXXRecordDecl", "EnumDecl", "TypeAliasDecl"):
                self.types[member["name"]] = self.prefix + member["name"]

    def spelt(self, type_name: str) -> str:
        constants = {m["name"]: self.prefix + m["name"] for m in public_members(self.node) if m["kind"] == "VarDecl"}
        names = self.types | constants
        return re.sub(r"(?<![\w:])\w+", lambda word: names.get(word[0], word[0]), type_name.replace("kke::", ""))

    def type_of(self, node: Node) -> str:
        return self.spelt(node["type"]["qualType"])


def split_signature(signature: str) -> tuple[str, str]:
    """The result's type, and all from the parameters on."""
    depth = 0
    for at, letter in enumerate(signature):
        depth += (letter == "<") - (letter == ">")
        if letter == "(" and depth == 0:
            return signature[:at].strip(), signature[at:]
    raise ValueError(f"{signature} is no function's type")


def pin_function(node: Node, scope: Scope) -> Iterator[str]:
    """A call with every argument, and one with as few as it takes."""
    parameters = [inner for inner in node.get("inner", []) if inner["kind"] == "ParmVarDecl"]
    result, rest = split_signature(scope.type_of(node))
    if node["kind"] == "CXXConstructorDecl":
        result = callee = scope.name
    elif node["kind"] == "FunctionDecl" or node.get("storageClass") == "static":
        callee = scope.prefix + node["name"]
    else:
        constness = "const " if re.search(r"\) const\b[^)]*$", rest) else ""
        callee = f"a<{constness}{scope.name}&>().{node['name']}"
    if node.get("explicitlyDefaulted") and node["name"].startswith("operator"):
        return
    for count in sorted({len(parameters), sum("init" not in parameter for parameter in parameters)}):
        arguments = ", ".join(f"a<{scope.type_of(parameter)}>()" for parameter in parameters[:count])
        yield f"static_assert(kIs<{result}, decltype({callee}({arguments}))>);"


def pin_overrides(scope: Scope) -> Iterator[str]:
    """A game's subclass that overrides what there is today must still be complete."""
    virtuals = [m for m in public_members(scope.node) if m["kind"] == "CXXMethodDecl" and m.get("virtual")]
    if virtuals:
        yield f"struct My{scope.name} : {scope.name} {{"
        for method in virtuals:
            result, rest = split_signature(scope.type_of(method))
            yield f"{result} {method['name']}{rest} override;"
        yield f"}};\nstatic_assert(!std::is_abstract_v<My{scope.name}>);"


def pin_class(scope: Scope) -> Iterator[str]:
    fields = [m for m in public_members(scope.node) if m["kind"] == "FieldDecl" and scope.prefix + m["name"] not in NOT_PROMISED]
    for field in fields:
        yield f"static_assert(kIs<{scope.type_of(field)}, decltype({scope.prefix}{field['name']})>);"
    bases = [base["type"]["qualType"] for base in scope.node.get("bases", [])]
    yield from (f"static_assert(std::is_base_of_v<{base}, {scope.name}>);" for base in bases)
    if len(fields) > 1 and not bases and scope.node["definitionData"].get("isAggregate") and scope.name != "App":
        names = ", ".join(f"offsetof({scope.name}, {field['name']})" for field in fields)
        if "&" not in "".join(scope.type_of(field)[-1] for field in fields):
            yield f"static_assert(inOrder({{{names}}}));"
        yield f"static_assert(kTakes<{scope.name}, {', '.join(scope.type_of(field) for field in fields)}>);"
    yield from pin_overrides(scope)


def pin(scope: Scope) -> Iterator[str]:
    for member in public_members(scope.node):
        kind, name = member["kind"], scope.prefix + member.get("name", "")
        if name in NOT_PROMISED:
            continue
        if kind == "NamespaceDecl" and name != "detail":
            yield from pin(Scope(member, scope))
        elif kind == "CXXRecordDecl" and member.get("completeDefinition"):
            yield ""
            yield from pin_class(Scope(member, scope))
            yield from pin(Scope(member, scope))
        elif kind == "EnumDecl":
            words = ", ".join(f"{name}::{word['name']}" for word in member["inner"] if word["kind"] == "EnumConstantDecl")
            yield f"static_assert(countsUp({{{words}}}));"
        elif kind == "VarDecl":
            yield f"static_assert(kExists<decltype({name})>);"
        elif kind == "TypeAliasDecl":
            yield f"static_assert(kExists<{name}>);"
        elif kind in ("FunctionDecl", "CXXMethodDecl", "CXXConstructorDecl"):
            yield from pin_function(member, scope)


def main(clang: str, folder: Path) -> None:
    headers = sorted(INCLUDE.glob("kke/*/*.h"))
    lines: dict[Path, list[str]] = {header: [] for header in headers}
    for block in namespaces(clang, headers):
        if (header := Path(block["loc"]["file"])) in lines:
            lines[header] += pin(Scope(block))
    folder.mkdir(parents=True, exist_ok=True)
    for part in sorted({header.parent for header in headers}):
        own = [header for header in headers if header.parent == part]
        text = '// Written by scripts/release/pin_headers.py. Never edit it.\n\n#include "released/Pins.h"\n\n'
        text += "".join(f"#include <{header.relative_to(INCLUDE)}>\n" for header in own)
        text += "\nnamespace kke::released {\n"
        text += "".join(f"\n// {header.name}\n" + "\n".join(lines[header]).strip() + "\n" for header in own if lines[header])
        (folder / f"{part.name}.cpp").write_text(text + "\n} // namespace kke::released\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
