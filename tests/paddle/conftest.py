import warnings

import pytest

from rewriter.compiler.library import builtin_library


@pytest.fixture(scope="session")
def table():
    return builtin_library().ops


@pytest.fixture(scope="session")
def paddle():
    with warnings.catch_warnings(action="ignore"):
        return pytest.importorskip("paddle", reason="needs the extra 'paddle' (paddlepaddle)")
