"""`rewriter run`."""

from __future__ import annotations

import argparse
import contextlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli.arguments import add_precision, add_rules
from rewriter.cli.output import note, print_json, print_table, printable
from rewriter.cli.routes import listed_routes, print_routes
from rewriter.support.errors import InputError, Span
from rewriter.support.files import atomic_output, reporting

if TYPE_CHECKING:
    from rewriter.runtime.gpu.steps import Route

_SHOWN_ELEMENTS = 6


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="the model, in any format")
    add("--inputs", type=Path, metavar="IN.npz", help="arrays by name (default: seeded inputs)")
    add("--outputs", type=Path, metavar="OUT.npz", help="where to save the outputs")
    add("--device", choices=("cpu", "gpu"), default="cpu", help="run on NumPy or on CuPy")
    add_precision(parser)
    add("--entry", metavar="NAME", help="the function to run (default: the main graph)")
    add_rules(parser)
    add("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    from rewriter import formats
    from rewriter.compiler.library import Library
    from rewriter.runtime.programs import entry_points, placement_note
    from rewriter.targets.session import Session
    from rewriter.verify.given import read_inputs
    from rewriter.verify.inputs import seeded_inputs

    library = Library(args.rules)
    model = formats.load(args.model, library.ops)
    if args.outputs:
        formats.refuse_overwriting(model, args.outputs)
        _check_replaceable(args.outputs)
    entries = entry_points(model, library.ops, args.entry)
    arrays: dict[str, Any] = {}
    routes = []
    # Text models may print, which must not break the JSON.
    with contextlib.redirect_stdout(sys.stderr if args.json else sys.stdout):
        for entry in entries:
            prefix = f"{entry.graph.name}." if len(entries) > 1 else ""
            if prefix or (model.format == "text" and entry.graph.name not in ("main", args.entry)):
                print(printable(f"@{entry.graph.name}"))
            feed = (
                read_inputs(args.inputs, entry)
                if args.inputs
                else seeded_inputs(entry, library.ops)
            )
            session = Session(entry, library, args.device, precision=args.precision)
            for name, output in session.run(feed).items():
                arrays.update(_arrays(prefix + name, output))
            routes += session.routes()
    if remark := placement_note(model, library.ops, args.device):
        note(remark)
    if args.outputs:
        _save(args.outputs, arrays)
    _report(arrays, routes, as_json=args.json)
    return 0


def _check_replaceable(path: Path) -> None:
    """A file of any other kind may hold some model's graph or weights."""
    import zipfile

    with reporting("write it", path):
        if not (path.is_file() and path.stat().st_size) or path.resolve().suffix == ".npz":
            return
        with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            if all(name.endswith(".npy") for name in archive.namelist()):
                return
    cause = "the outputs would replace a file that is not an .npz file"
    raise InputError(cause, Span(str(path)), "remove it, or choose another name")


def _arrays(name: str, output: Any) -> Iterator[tuple[str, Any]]:
    """The items of a sequence are NAME.0, NAME.1 and so on."""
    import numpy as np

    if isinstance(output, list):
        for position, item in enumerate(output):
            yield from _arrays(f"{name}.{position}", item)
    elif isinstance(output, np.ndarray | int | float):
        yield name, np.asarray(output)
    else:
        note(f"output '{name}' is left out, since it is not a tensor")


def _save(path: Path, arrays: Mapping[str, Any]) -> None:
    """Write an .npz. `numpy.savez` would pickle strings, and mistake an output named `file`."""
    import zipfile

    import numpy as np

    from rewriter.ir import dtypes

    with atomic_output(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, array in arrays.items():
            dtype = dtypes.from_numpy(array.dtype)
            if dtype == "string":
                array = array.astype(str)
            elif array.dtype.type.__module__ != "numpy":
                array = array.astype("float32" if dtypes.is_float(dtype) else "int8")
                note(f"output '{name}' is saved as {array.dtype}, since .npz has no {dtype}")
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)


def _report(arrays: Mapping[str, Any], routes: Sequence[Route], *, as_json: bool) -> None:
    from rewriter.ir.tensor import Tensor

    types = {name: Tensor.of(array).type for name, array in arrays.items()}
    if as_json:
        listed = [{"name": n, "dtype": t.dtype, "shape": t.shape} for n, t in types.items()]
        print_json({"outputs": listed, "routes": listed_routes(routes)})
        return
    print_routes(routes)
    if arrays:
        rows = [(name, types[name], _preview(array)) for name, array in arrays.items()]
        print_table(("output", "type", "values"), rows, left=3)


def _preview(array: Any) -> str:
    items = array.flat[:_SHOWN_ELEMENTS].tolist()
    shown = [f"{item:.5g}" if isinstance(item, float) else str(item) for item in items]
    return ", ".join(shown + ["..."] * (array.size > _SHOWN_ELEMENTS))
