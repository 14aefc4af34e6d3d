"""Compiling CUDA source with NVRTC, through a disk cache. This needs no device."""

from __future__ import annotations

import ctypes
from functools import cache

from rewriter.runtime.gpu.calls import LibraryError
from rewriter.runtime.gpu.source import CudaKernel
from rewriter.support.cache import cached, digest
from rewriter.support.errors import InputError, RewriterError
from rewriter.support.files import cache_folder

# Products and sums round apart, as in NumPy, except where a kernel says fma().
OPTIONS = ("--std=c++17", "--fmad=false", "--ftz=false")


@cache
def load_library(name: str) -> ctypes.CDLL:
    """One of NVIDIA's libraries, from its wheel or from the system. Raises `LibraryError`."""
    try:
        from cuda.pathfinder import load_nvidia_dynamic_lib

        return ctypes.CDLL(load_nvidia_dynamic_lib(name).abs_path)
    except (ImportError, OSError, RuntimeError) as error:
        cause = str(error).partition("\n")[0]
        raise LibraryError(f"the library {name} does not load: {cause}") from None


def cubin(kernel: CudaKernel, architecture: int) -> bytes:
    """Machine code for an architecture such as 90. A damaged cache entry is compiled again."""
    try:
        nvrtc = load_library("nvrtc")
    except LibraryError as error:
        raise InputError(str(error), hint="pip install 'rewriter[gpu]'") from None
    major, minor = ctypes.c_int(), ctypes.c_int()
    nvrtc.nvrtcVersion(ctypes.byref(major), ctypes.byref(minor))
    options = (f"--gpu-architecture=sm_{architecture}", *OPTIONS)
    key = digest([repr((major.value, minor.value, options, kernel)).encode()])
    path = cache_folder() / "cubins" / f"{kernel.name}_{key}.bin"
    return cached(path, lambda: _compile(nvrtc, kernel, options))


def _compile(nvrtc: ctypes.CDLL, kernel: CudaKernel, options: tuple[str, ...]) -> bytes:
    program = ctypes.c_void_p()
    source, file = kernel.source.encode(), f"{kernel.name}.cu".encode()
    if status := nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, file, 0, None, None):
        raise RewriterError(f"NVRTC cannot take the kernel {kernel.name}: status {status}")

    def fetch(what: str) -> bytes:
        size = ctypes.c_size_t()
        nvrtc[f"nvrtcGet{what}Size"](program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        nvrtc[f"nvrtcGet{what}"](program, buffer)
        return buffer.raw

    try:
        words = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
        if nvrtc.nvrtcCompileProgram(program, len(options), words):
            log = fetch("ProgramLog").decode(errors="replace").strip("\0\n")
            raise RewriterError(f"NVRTC cannot compile the kernel {kernel.name}:\n{log}")
        return fetch("CUBIN")
    finally:
        nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
