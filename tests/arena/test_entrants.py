from liars_dice.arena.entrants import load_bot


def test_a_bots_file_may_be_named_in_capitals(tmp_path):
    (path := tmp_path / "MYBOT.PY").write_text("class Mine:\n    def choose(self, view, rng): ...")
    assert type(load_bot(str(path))).__name__ == "Mine"
