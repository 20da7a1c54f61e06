import pytest


@pytest.fixture
def transport():
    return "site"


@pytest.fixture
def screen(screens):
    return screens(reduced_motion="reduce")
