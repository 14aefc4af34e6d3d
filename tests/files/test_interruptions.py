"""Real signals and faults at every step of a save, and runs that overlap."""

import errno
import itertools
import multiprocessing
import os
import signal
import sys
from functools import partial

import pytest

import rewriter
from benchmarks.paddle_models import run_in_paddle
from tests.files.support import X, command, convert, hidden, make, names, number_of
from tests.paddle.conftest import paddle  # noqa: F401

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and POSIX signals")

_CHANGES = ("open", "os.rename", "os.link", "os.symlink", "os.remove", "os.mkdir", "os.rmdir")


def start(work):
    def run():
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        os._exit(work())

    (child := multiprocessing.get_context("fork").Process(target=run)).start()
    return child


def status_of(child):
    child.join(120)
    return child.exitcode


def disturbed(work, folder, step, fault, *, links=True):
    """The status of `work` in a child that meets `fault` at its nth file operation in `folder`.

    None if it has fewer.
    """
    count = itertools.count()

    def hook(event, arguments):
        if event not in _CHANGES or str(folder) not in str(arguments):
            return
        if not links and event in ("os.link", "os.symlink"):
            raise OSError(errno.EPERM, "Operation not permitted")
        if next(count) == step:
            if isinstance(fault, OSError):
                raise fault
            os.kill(os.getpid(), fault)

    def run():
        sys.addaudithook(hook)
        status = work()
        return status if next(count) > step else 99

    status = status_of(start(run))
    return None if status == 99 else status


def saves(sources, tmp_path, fault, **options):
    """Replaces a model that computes 3 by one for 6, with a fault at each step in turn."""
    for step in itertools.count():
        (folder := tmp_path / str(step)).mkdir()
        out = folder / f"m{sources[3].suffix}"
        assert convert(sources[3], out) == 0
        before = names(folder)
        status = disturbed(partial(convert, sources[6], out), folder, step, fault, **options)
        if status is None:
            assert step > 5 and number_of(out) == 6
            return
        yield out, status, before


@pytest.mark.parametrize("links", [True, False])
@pytest.mark.slow
def test_a_kill_leaves_a_whole_model_and_the_next_save_tidies_up(sources, links, tmp_path):
    seen = set()
    for out, status, _ in saves(sources, tmp_path, signal.SIGKILL, links=links):
        assert status == -signal.SIGKILL
        assert out.exists() or not links
        seen.add(number_of(out))
        assert convert(out, out) == 0
        assert number_of(out) in seen and not hidden(out.parent) and not out.is_symlink()
    assert seen == {3, 6}


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
@pytest.mark.slow
def test_a_first_save_that_is_cut_short_blocks_no_other(sources, number, tmp_path):
    for step in itertools.count():
        (folder := tmp_path / str(step)).mkdir()
        out = folder / f"m{sources[3].suffix}"
        if disturbed(partial(convert, sources[3], out), folder, step, number) is None:
            break
        assert (
            number_of(out) == 3 if out.exists() else number == signal.SIGKILL or not names(folder)
        )
        assert convert(sources[6], out) == 0
        assert number_of(out) == 6 and not hidden(folder)
    assert step > 5


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".json"])
def test_paddle_itself_finds_a_whole_model_after_a_kill(sources, paddle, tmp_path):  # noqa: F811

    sources = {n: rewriter.save(path, path.with_stem(f"p{n}")) for n, path in sources.items()}
    killed = [out for out, _, _ in saves(sources, tmp_path, signal.SIGKILL)]
    assert {run_in_paddle(out, X)[0].mean() for out in killed} == {3, 6}


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.slow
def test_a_signal_leaves_no_stray_files(sources, name, tmp_path):
    number = getattr(signal, name)
    for out, status, before in saves(sources, tmp_path, number):
        assert status == (130 if name == "SIGINT" else -number)
        assert not hidden(out.parent) and not out.is_symlink()
        assert number_of(out) == 6 or (number_of(out), names(out.parent)) == (3, before)


@pytest.mark.parametrize("links", [True, False])
def test_the_status_says_which_model_a_fault_left(sources, links, tmp_path):
    fault = OSError(errno.ENOSPC, "No space left on device")
    for out, status, before in saves(sources, tmp_path, fault, links=links):
        assert (status, number_of(out)) in ((0, 6), (2, 3))
        assert not status or [n for n in names(out.parent) if "lock" not in n] == before


@pytest.mark.parametrize(
    "line", ["run M --outputs o.npz", "view M -o o.dot", "optimize M -o o.onnx --verify"]
)
def test_other_commands_leave_no_stray_files(line, tmp_path, monkeypatch):
    model = make(tmp_path / "m.onnx", 3)
    (folder := tmp_path / "out").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    words = [model if w == "M" else folder / w if "." in w else w for w in line.split()]
    # ONNX Runtime's threads would not survive a fork.
    monkeypatch.setattr("onnxruntime.InferenceSession", lambda *_, **__: _Echo())
    for step in itertools.count():
        if disturbed(lambda: command(*words), folder, step, signal.SIGTERM) is None:
            break
        assert all(name.startswith("o.") for name in names(folder))
    assert step > 1


class _Echo:
    def run(self, outputs, feed):
        return list(feed.values())


@pytest.mark.slow
def test_runs_that_share_an_output_never_mix(sources, tmp_path):
    out = tmp_path / f"out{sources[3].suffix}"
    assert convert(sources[3], out) == 0

    def write(source):
        return lambda: max(convert(source, out) for _ in range(25))

    def read():
        copy = tmp_path / "copy.mlir"
        found = {number_of(copy) if convert(out, copy) == 0 else None for _ in range(50)}
        return int(not found <= sources.keys())

    children = [start(read), *(start(write(source)) for source in sources.values())]
    assert list(map(status_of, children)) == [0] * 5
    assert number_of(out) in sources and not hidden(tmp_path)
