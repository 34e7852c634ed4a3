"""Builds, serves, tests and times the game. Needs Python 3.11+ and Node 20+, and sets up the rest.

python build.py            write the whole site to dist/
python build.py serve      build it and open it; takes --port N, --host and --no-browser
python build.py test       lint, types and every test; further words go to pytest instead
python build.py bench      timings beside their targets; further words name the parts to run
python build.py browsers   play a game in Firefox and in WebKit; further words go to pytest
python build.py nginx      play a game served by Debian's nginx, configured as it is installed
python build.py pictures   draw the app's icons and the docs' screenshots again

As root on Debian, all but the first two install the programs that they lack with apt-get.
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path
from subprocess import CalledProcessError

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py needs Python 3.11 or newer.")
sys.path.insert(0, str(Path(__file__).parent / "py"))

from minesweeper.cli import serve
from tooling import checks, site, wheel
from tooling.workspace import DIST


def main() -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command")
    serve.add_arguments(commands.add_parser("serve"))
    for name in ("test", "bench", "browsers", "nginx", "pictures"):
        commands.add_parser(name)
    options, words = parser.parse_known_args()
    if words and options.command not in ("test", "bench", "browsers", "nginx"):
        parser.error(f"unrecognized arguments: {' '.join(words)}")
    site.build(DIST)
    wheel.add_wheel(DIST)
    match options.command:
        case "serve":
            return serve.run(options, DIST)
        case "test":
            checks.test(words)
        case "bench":
            checks.bench(words)
        case "browsers":
            checks.browsers(words)
        case "nginx":
            checks.nginx(words)
        case "pictures":
            checks.pictures()
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CalledProcessError as error:
        sys.exit(error.returncode)
    except OSError as error:
        sys.exit(f"build.py: {error}")
