"""The chat follows its newest message, unless the player has scrolled up to read."""

import pytest

pytestmark = pytest.mark.browser


@pytest.fixture
def page(open_demo):
    """A chat that is longer than its window."""
    page = open_demo({"width": 360, "height": 520})
    page.press("Add bot")
    assert page.chat.evaluate("chat => chat.scrollHeight > chat.clientHeight")
    return page


def scroll_to_the_top(page):
    page.point_at(page.chat)
    page.page.mouse.wheel(0, -10_000)
    page.page.wait_for_function("() => document.getElementById('channel-timeline').scrollTop === 0")
    page.settle()


def test_it_follows_new_messages_and_late_pictures(page, expect):
    other = page.another_tab()
    page.slash("stats")
    with page.delaying("/api/assets/*"):
        other.slash("help")
        page.sees("Don't be the durak")
        assert page.is_at_the_bottom()
    expect(page.messages.last.locator(".media-lightbox-trigger")).to_be_enabled()
    assert page.is_at_the_bottom()
    other.press("Deal")
    page.sees("stock 24")
    assert page.is_at_the_bottom()
    page.page.set_viewport_size({"width": 320, "height": 400})
    page.settle()
    assert page.is_at_the_bottom()


def test_it_leaves_a_reader_alone_until_the_reader_comes_back(page):
    other = page.another_tab()
    scroll_to_the_top(page)
    other.slash("help")
    page.sees("Don't be the durak")
    page.settle()
    assert page.chat.evaluate("chat => chat.scrollTop") == 0

    # The player's own choice, which only edits a message.
    page.menu("How well the bots play").click()
    place = page.chat.evaluate("chat => chat.scrollTop")
    page.tap(page.option("Easy bots"))
    page.settle()
    assert page.chat.evaluate("chat => chat.scrollTop") == place

    page.page.locator("#new-messages").click()
    assert page.is_at_the_bottom()
    other.slash("stats")
    page.sees("Nobody has been the durak")
    assert page.is_at_the_bottom()


def test_it_goes_to_the_answer_to_a_command(page):
    scroll_to_the_top(page)
    page.slash("stats")
    page.sees("Nobody has been the durak")
    assert page.is_at_the_bottom()


def test_it_goes_to_a_message_that_a_tap_made(page):
    scroll_to_the_top(page)
    page.press("Join")
    page.sees("You already have a seat")
    assert page.is_at_the_bottom()


def test_it_starts_at_the_bottom_for_another_viewer_and_after_a_reload(page):
    page.slash("help")
    page.view_as("Boris")
    page.slash("help")
    scroll_to_the_top(page)
    page.view_as("Anna")
    assert page.is_at_the_bottom()
    page.reload()
    assert page.is_at_the_bottom()
