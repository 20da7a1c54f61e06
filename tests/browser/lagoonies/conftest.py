import pytest


@pytest.fixture
def screen(screens):
    """With no idle animation, which would keep the processor busy while a test waits."""
    return screens(reduced_motion="reduce")
