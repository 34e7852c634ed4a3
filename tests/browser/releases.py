"""Makes a later release out of this one."""

from tooling.site import write_service_worker


def renew_editor(site):
    """Gives the bot editor's script a new name, as a release that changed it would."""
    [editor], [script] = site.glob("assets/bot-screen-*"), site.glob("assets/main-*.js")
    renamed = editor.rename(editor.with_stem("bot-screen-next"))
    script.write_bytes(script.read_bytes().replace(editor.name.encode(), renamed.name.encode()))


def make_next(site, name="next"):
    """Turns a copy of the site into a later release, whose script gives the body that id."""
    [script] = site.glob("assets/main-*.js")
    renamed = script.with_name(f"main-{name}.js")
    renamed.write_bytes(script.read_bytes() + f";document.body.id='{name}'".encode())
    script.unlink()
    page = site / "index.html"
    page.write_bytes(page.read_bytes().replace(script.name.encode(), renamed.name.encode()))
    write_service_worker(site)
