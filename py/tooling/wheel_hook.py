"""Puts a freshly built site into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root) / "py"))
        from tooling import site, workspace

        folder = workspace.WORK / "wheel-site"
        site.build(folder)
        build_data["force_include"][str(folder)] = "minesweeper/site"
