"""Playwright is imported only by a test that runs, since the other tests are collected without it."""

from contextlib import ExitStack

import pytest


@pytest.fixture
def open_demo():
    from tests.browser.page import demo

    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(demo(*args, **options))


@pytest.fixture
def page(open_demo):
    return open_demo()


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    return expect
