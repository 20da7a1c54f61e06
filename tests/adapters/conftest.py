import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this machine.")
