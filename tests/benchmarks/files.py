"""An Expert replay dropped on a freshly loaded page, and then longer ones. Medians of three."""

from base64 import b64encode
from dataclasses import replace
from statistics import median

from minesweeper.formats import evf_writer
from tests import corpus
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report
from tests.engine.playing import humanlike_record

DROP = """([name, content]) => new Promise((done) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
    const began = performance.now();
    new MutationObserver(() => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - began);
        port2.postMessage(0);
    })).observe(document.body, { attributeFilter: ["data-screen"] });
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
})"""


def with_denser_path(record, times):
    events = [event for event in record.events for _ in range(times if event[1] == "mv" else 1)]
    return replace(record, events=events)


def run():
    with visiting() as player:

        def drop(name, content):
            given = [name, b64encode(content).decode()]
            return median(player.reload().page.evaluate(DROP, given) for _ in range(3))

        for times, target in ((2, 300), (20, None), (200, None)):
            record = with_denser_path(humanlike_record("expert", 5), times)
            took, count = drop("game.evf", evf_writer.write(record)), len(record.events)
            report(f"{count} events, {1000 * took / count:.1f} us each", took, "ms", target)
        if corpus.FOLDER:
            real = corpus.expert_replays()
            worst = max(drop(n, (corpus.FOLDER / "replays" / n).read_bytes()) for n in real)
            report(f"the corpus's {len(real)} Expert replays, worst", worst, "ms", 300)
