"""The notices for other people's work in the built site."""

import json
import re

from .workspace import NODE_MODULES

# These npm packages carry their own licence files.
PACKAGES = (
    *(f"@codemirror/{part}" for part in ("commands", "lang-python", "language", "state", "view")),
    *(f"@lezer/{part}" for part in ("common", "highlight", "lr", "python")),
    "@codemirror/autocomplete",
    "@codemirror/streamparser",
    "@fontsource-variable/figtree",
    "@marijn/find-cluster-break",
    "crelt",
    "style-mod",
    "w3c-keyname",
    "idb",
    "uplot",
    "workbox-core",
    "workbox-precaching",
    "workbox-routing",
    "workbox-strategies",
)

# Pyodide's package has no licence file, for itself or for what is linked into it. This list comes
# from its Makefiles, CPython's Doc/license.rst, Emscripten's LICENSE and musl's COPYRIGHT.
RUNTIME = (
    ("Pyodide, with hiwire", "MPL-2.0", "Pyodide contributors and Mozilla"),
    ("error-stack-parser and stackframe", "MIT", "Eric Wendelin and other contributors"),
    ("CPython", "Python-2.0.1", "2001 Python Software Foundation"),
    ("SRE", "Python-2.0.1", "1997-2002 Secret Labs AB"),
    ("dtoa", "dtoa", "1991, 2000, 2001 Lucent Technologies"),
    ("mimalloc", "MIT", "2018-2021 Microsoft Corporation, Daan Leijen"),
    ("The Unicode Character Database", "Unicode-3.0", "Unicode, Inc"),
    ("SipHash", "MIT", "2013 Marek Majkowski"),
    ("cfuhash", "BSD-3-Clause", "2005 Don Owens"),
    ("Global Unbounded Sequences", "BSD-2-Clause", "2019, 2020 Jeffrey Roberson"),
    ("Mersenne Twister", "BSD-3-Clause", "1997-2002 Makoto Matsumoto and Takuji Nishimura"),
    ("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers"),
    ("HACL*", "MIT", "2016-2022 INRIA, CMU and Microsoft Corporation; HACL* Contributors"),
    ("mpdecimal", "BSD-2-Clause", "Stefan Krah"),
    ("pyzstd", "BSD-3-Clause", "2020-present Ma Lin and contributors"),
    ("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
    ("libffi", "MIT", "Anthony Green, Red Hat, Inc and others"),
    ("zlib", "Zlib", "1995-2024 Jean-loup Gailly and Mark Adler"),
    ("bzip2", "bzip2-1.0.6", "1996-2010 Julian R Seward"),
    ("liblzma", "0BSD", "the XZ Utils authors and contributors"),
    ("SQLite", "blessing", "disclaimed by its authors"),
    ("Emscripten", "MIT", "2010-2014 Emscripten authors"),
    ("Node.js's path functions", "MIT", "Joyent, Inc. and other Node contributors"),
    ("MiniLZ4", "MIT", "Pierre Curto"),
    ("libc++, libunwind and compiler-rt", "Apache-2.0", "the LLVM Project's contributors"),
    ("musl", "MIT", "Rich Felker, Valentin Ochs, Szabolcs Nagy and others"),
    ("musl's mathematics", "SunPro", "1993, 2004 Sun Microsystems"),
    (
        "musl's later mathematics",
        "BSD-2-Clause",
        "David Schultz, Steven G. Kargl, Bruce D. Evans and Stephen L. Moshier",
    ),
    ("musl's TRE", "BSD-2-Clause", "2001-2008 Ville Laurikari"),
    ("musl's DES", "BSD-3-Clause", "1994 David Burren"),
)
# The standard text of a licence leaves this line blank, for the copyright holder to fill in.
_BLANK_COPYRIGHT = re.compile(r"^Copyright \(c\) (<year>|YEAR).*", re.IGNORECASE | re.MULTILINE)


def notices() -> str:
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_bytes())["version"]
    introduction = (
        f"This site includes Pyodide {version}. Its source, under the Mozilla Public License 2.0,\n"
        f"is at https://github.com/pyodide/pyodide/tree/{version}. Its loader is minified into\n"
        "our scripts. Its Python library is cut to the modules in use and compiled to bytecode,\n"
        "without its event loop, package installer and traceback colours. The bot editor\n"
        "has the whole library, unchanged.\n"
        "It consists of:\n\n"
    ) + "\n".join(f"{name} ({licence}). Copyright {holder}." for name, licence, holder in RUNTIME)
    sections = {"Third-party notices": introduction}
    sections |= {licence: _filled_in(licence) for _, licence, _ in RUNTIME}
    packages_under: dict[str, list[str]] = {}
    for package in PACKAGES:
        text = (NODE_MODULES / package / "LICENSE").read_text(encoding="utf-8")
        packages_under.setdefault(text, []).append(package)
    sections |= {", ".join(packages): text for text, packages in packages_under.items()}
    return "\n".join(f"{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in sections.items())


def _filled_in(licence: str) -> str:
    entry = NODE_MODULES / f"spdx-license-list/licenses/{licence}.json"
    text: str = json.loads(entry.read_bytes())["licenseText"]
    lines = [f"Copyright (c) {holder} ({name})" for name, its, holder in RUNTIME if its == licence]
    # Apache's appendix is a blank form for authors, and no part of its terms.
    terms = text.partition("APPENDIX: How to apply")[0]
    return _BLANK_COPYRIGHT.sub("\n".join(lines), terms)
