"""Reads the command line and runs one command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import Any, NoReturn

from ..basics.errors import InputError
from .arguments import StoreOnce

COMMANDS = ("serve", "play", "generate", "puzzle", "analyze", "review", "assess", "convert", "bot")


class OneLineParser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, StoreOnce)
        self.set_defaults(given=frozenset())

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    parser = OneLineParser(prog="minesweeper", description="Without a command, serves the game.")
    commands = parser.add_subparsers(dest="command", required=True)
    # Importing every command would double the time that each takes to start.
    names = words[:1] if words[0] in COMMANDS else COMMANDS
    modules = {name: import_module(f"{__package__}.{name}") for name in names}
    for name, module in modules.items():
        module.add_arguments(
            commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        )
    options = parser.parse_args(words)
    if isinstance(sys.stdout, TextIOWrapper):  # A hint has signs that an old code page lacks.
        sys.stdout.reconfigure(errors="replace")
    if sys.platform == "win32":  # Its console shows colour only once it is asked to.
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    try:
        return int(modules[options.command].run(options))
    except BrokenPipeError:
        # The reader, such as `head`, has closed the pipe. Without this, Python would complain when
        # it flushes the output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InputError, OSError) as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130  # As shells report Ctrl-C: 128 plus the number of SIGINT.
