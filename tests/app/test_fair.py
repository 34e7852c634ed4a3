"""A Fair board, on which a forced guess never loses and a needless one always does."""

import pytest

from tests.app.player import visit


def fair_player():
    player = visit().set("fair", True).set("noGuess", False)
    assert "you cannot lose" in player.tip
    return player.follow("#size=6x4x11").click(1, 1)


def doubtful_cells(player):
    """The likeliest mine comes first."""
    chances = player.chances()
    return sorted((at for at in chances if 0 < chances[at] < 1), key=chances.get, reverse=True)


def win_by_the_worst_guesses():
    """Answers too with an export from just after a guess had moved the mines."""
    player, early = fair_player(), None
    while not early:
        player.key("n").click(1, 1)
        while player.status == "playing":
            before = player.layout.mines
            player.click(*(player.safe_cells() or doubtful_cells(player))[0])
            if player.status == "playing" and not early and player.layout.mines != before:
                shown, early = player.rows(), player.export()
                assert player.reload().key("p").rows() == shown
        assert player.status == "won"
    return player, early


def test_the_worst_guesses_win_through_a_reload_an_export_and_a_link():
    player, early = win_by_the_worst_guesses()
    link = player.do("share").view["share"]["links"]["shareReplay"]
    friend = visit("#" + link.split("#")[1], seed=2)
    assert "0 mistakes" in friend.remark
    assert friend.rows() == player.rows()
    assert player.history()[0].startswith("Won: 6×4 · 11 · fair")
    assert player.take_in(early).startswith("Added 0")


def test_another_program_reads_its_file_as_a_win_that_sets_no_record(tmp_path):
    ms_toollib = pytest.importorskip("ms_toollib", exc_type=ImportError)  # Pyodide cannot load it.
    player, _ = win_by_the_worst_guesses()
    *_, content = player.do("share").press("save-evf").downloads.values()
    (path := tmp_path / "game.evf").write_bytes(content)
    video = ms_toollib.EvfVideo(str(path))
    video.parse()
    assert (video.mode, video.is_official, video.is_fair) == (7, False, False)
    video.analyse()
    assert video.is_completed


def test_a_hint_knows_the_rule_and_a_needless_guess_loses_with_a_proof():
    player, has_hinted = fair_player(), False
    while player.status != "lost":
        if player.status == "won":
            player.key("n").click(1, 1)
            continue
        safe, doubtful = player.safe_cells(), doubtful_cells(player)
        if not (safe or has_hinted):
            assert "a guess cannot lose" in player.next_hint()
            has_hinted = True
        player.click(*(doubtful if has_hinted and doubtful else safe)[-1])
    assert "such a guess always loses" in player.result
    marks = player.do("seeWhy").answer("Show me").view["board"]["marks"]
    assert any(places for name, places in marks.items() if name.startswith("lit-"))
