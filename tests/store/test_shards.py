"""Who may write a folder's saves, and moving saves between folders."""

import errno
import itertools
import os
import re

import pytest

from innkeep_bot.store import StoreError, resharding, saves
from innkeep_bot.store.holding import claim
from innkeep_bot.store.resharding import dealt, reshard
from innkeep_bot.store.shards import ALL, Shards

SERVERS = [shard << 22 | 1 for shard in range(3)]


def start(folder, count=None, *ids, new=False):
    folder.mkdir(exist_ok=True)
    with claim(folder, Shards.of(count, ids or None)) as hold:
        hold.settle(new=new)


def furnish(folder):
    """Moving reads no file as a database, so that damaged and newer ones move too."""
    start(folder)
    for server in SERVERS:
        for name in (f"{server}.sqlite", f"{server}.sqlite-wal", f"backups/{server}/old.sqlite"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(name)
    return contents(folder)


def contents(*folders):
    paths = [(f, path) for f in folders for path in f.rglob("*.*") if "sqlite" in path.suffix]
    return sorted((str(path.relative_to(folder)), path.read_text()) for folder, path in paths)


@pytest.mark.parametrize(
    ("other", "overlaps"),
    [(ALL, True), ((2, [0]), True), ((4, [2]), True), ((3, [1]), True), ((4, [1, 3]), False)],
)
def test_two_processes_share_a_folder_only_if_they_share_no_server(tmp_path, other, overlaps):
    start(tmp_path)
    count, ids = other

    with claim(tmp_path, Shards.of(2, [0])):
        if overlaps:
            with pytest.raises(StoreError, match="Another Innkeep is serving shard 0 of 2"):
                start(tmp_path, count, *ids)
        else:
            start(tmp_path, count, *ids)

    start(tmp_path, count, *ids)


def test_no_process_starts_on_shards_whose_saves_may_be_elsewhere(tmp_path):
    start(tmp_path / "a", 2, 0, new=True)

    for folder, *shards in [("a", 2, 1), ("a", 3, 0), ("a",), ("empty", 2, 1)]:
        with pytest.raises(StoreError, match="innkeep db reshard"):
            start(tmp_path / folder, *shards)

    start(tmp_path / "a", 4, 2)
    start(tmp_path / "a", 2, 1, new=True)
    start(tmp_path / "a")


def test_saves_go_out_to_three_folders_and_back(tmp_path):
    a, b, c = (tmp_path / name for name in "abc")
    files = furnish(a)

    assert reshard(dealt(3, [a, b, c], [])) == set(SERVERS[1:])
    assert [saves.ids_in(folder) for folder in (a, b, c)] == [[server] for server in SERVERS]
    start(c, 3, 2)
    with pytest.raises(StoreError, match="only shard 0 of 3; shard 1 of 3"):
        reshard(dealt(1, [a], [b]))
    reshard(dealt(1, [a], [b, c]))

    assert (contents(a), contents(b, c)) == (files, [])
    start(a)
    with pytest.raises(StoreError, match="have not been moved"):
        start(b)


def test_nothing_moves_beside_a_running_bot_or_onto_another_file(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    files = furnish(a)
    with claim(a, ALL), pytest.raises(StoreError, match="Stop every process"):
        reshard(dealt(2, [a, b], []))
    b.mkdir(exist_ok=True)
    saves.path_of(b, SERVERS[1]).write_text("another game")

    with pytest.raises(StoreError, match="differ"):
        reshard(dealt(2, [a, b], []))

    assert contents(a) == files
    assert saves.path_of(b, SERVERS[1]).read_text() == "another game"
    start(a)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("one_volume", [True, False])
def test_a_move_that_is_cut_short_at_any_step_is_finished_by_running_it_again(
    tmp_path, monkeypatch, one_volume
):
    def across_volumes(*_):
        raise OSError(errno.EXDEV, "another volume")

    if not one_volume:
        monkeypatch.setattr(resharding.os, "link", across_volumes)
    for last_step in itertools.count():
        a, b = tmp_path / f"a{last_step}", tmp_path / f"b{last_step}"
        files, steps = furnish(a), itertools.count()

        def sync(_descriptor, steps=steps, last_step=last_step):
            if next(steps) == last_step:
                raise Killed

        with monkeypatch.context() as dying:
            dying.setattr(os, "fsync", sync)
            try:
                reshard(dealt(2, [a, b], []))
                break
            except Killed:
                pass
        for shard, folder in enumerate([a, b]):
            assert_whole_or_refused(folder, shard, files)
        reshard(dealt(2, [a, b], []))

        assert contents(a, b) == files
        assert saves.ids_in(b) == [SERVERS[1]]
        assert not [*b.rglob("*.part")]
    assert last_step > 10


def assert_whole_or_refused(folder, shard, files):
    try:
        start(folder, 2, shard)
    except StoreError:
        return
    own = {str(server) for server in SERVERS[shard::2]}
    assert {file for file in files if re.search(r"\d+", file[0])[0] in own} <= {*contents(folder)}
