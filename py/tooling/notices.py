"""The notices for other people's work in the built site."""

import json

from .workspace import NODE_MODULES

# These npm packages carry their own licence files.
PACKAGES = ("@fontsource-variable/figtree", "idb", "uplot", "workbox-core", "workbox-precaching")

# Pyodide's package carries none, for itself or for what is linked into it.
RUNTIME = (
    ("Pyodide, with hiwire", "MPL-2.0", "Pyodide contributors and Mozilla"),
    ("CPython", "Python-2.0.1", "2001 Python Software Foundation"),
    ("Emscripten", "MIT", "the Emscripten authors"),
    ("musl", "MIT", "Rich Felker and others"),
    ("libc++ and compiler-rt", "Apache-2.0", "the LLVM Project's contributors"),
    ("libffi", "MIT", "Anthony Green, Red Hat, Inc and others"),
    ("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers"),
    ("HACL*", "MIT", "INRIA, CMU, Microsoft Corporation and HACL* Contributors"),
    ("error-stack-parser and stackframe", "MIT", "Eric Wendelin and other contributors"),
    ("MiniLZ4", "MIT", "Pierre Curto"),
    ("mpdecimal", "BSD-2-Clause", "Stefan Krah"),
    ("Mersenne Twister", "BSD-3-Clause", "Makoto Matsumoto and Takuji Nishimura"),
    ("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
    ("zlib", "Zlib", "Jean-loup Gailly and Mark Adler"),
    ("bzip2", "bzip2-1.0.6", "Julian R Seward"),
    ("liblzma", "0BSD", "the XZ Utils authors and contributors"),
    ("SQLite", "blessing", "disclaimed by its authors"),
)


def notices() -> str:
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_bytes())["version"]
    introduction = (
        f"This site includes Pyodide {version}. Its source, under the Mozilla Public License 2.0,\n"
        f"is at https://github.com/pyodide/pyodide/tree/{version}. Its loader is minified into\n"
        "our scripts. Its Python library is cut to the modules in use and compiled to bytecode,\n"
        "without its event loop, package installer and traceback colours.\n"
        "It consists of:\n\n"
    ) + "\n".join(f"{name} ({licence}). Copyright {holder}." for name, licence, holder in RUNTIME)
    sections = {"Third-party notices": introduction}
    for licence in dict.fromkeys(licence for _, licence, _ in RUNTIME):
        entry = NODE_MODULES / f"spdx-license-list/licenses/{licence}.json"
        sections[licence] = json.loads(entry.read_bytes())["licenseText"]
    for package in PACKAGES:
        sections[package] = (NODE_MODULES / package / "LICENSE").read_text(encoding="utf-8")
    return "\n".join(f"{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in sections.items())
