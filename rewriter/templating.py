"""How the templates of codegen/ are loaded, for Python and CUDA alike."""

from __future__ import annotations

from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from rewriter.cache import digest, read_entry, write_entry
from rewriter.files import cache_folder, data_folder


class _CompiledTemplates(jinja2.BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := read_entry(_path(bucket)):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        write_entry(_path(bucket), bucket.bytecode_to_string())


def _path(bucket: Bucket) -> Path:
    key = digest(part.encode() for part in (bucket.key, bucket.checksum, jinja2.__version__))
    return cache_folder() / "templates" / key


def new_environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_folder("codegen")),
        bytecode_cache=_CompiledTemplates(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
