"""Puts the site into the wheel."""

import os
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root) / "py"))
        from tooling import site, wheel, workspace

        if not (folder := os.environ.get(wheel.SITE_SETTING)):
            site.build(Path(folder := str(workspace.WORK / "wheel-site")))
        build_data["force_include"][folder] = "minesweeper/site"
