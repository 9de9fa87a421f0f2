"""A change that is meant to alter play renews these with `python -m tests.traces.tracing`."""

import pytest

from tests.traces.tracing import KEPT, KEPT_RUNS, file_name, trace


@pytest.mark.parametrize("run", KEPT_RUNS, ids=file_name)
def test_a_seeded_run_goes_as_it_did(run):
    assert trace(*run).splitlines() == (KEPT / file_name(run)).read_text("utf-8").splitlines()
