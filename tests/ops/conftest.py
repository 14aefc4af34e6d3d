import pytest

from rewriter.compiler.library import Library


@pytest.fixture(scope="session")
def library():
    return Library([])


@pytest.fixture(scope="session")
def table(library):
    return library.ops
