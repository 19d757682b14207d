"""The picker of players, and what else is around the chat."""

import pytest

pytestmark = pytest.mark.browser


def test_each_tab_keeps_its_viewer_and_is_sent_no_other_hand(page, expect):
    anna = page.another_tab()
    anna.press("Add bot")
    anna.press("Deal")
    page.view_as("Boris")
    with page.page.expect_response("**/api/pages") as first:
        page.reload()
    assert not any(message["ephemeral"] for message in first.value.json()["messages"].values())
    expect(page.page.locator("#viewer-picker option:checked")).to_have_text("Boris")
    anna.reload()
    expect(anna.page.locator("#viewer-picker option:checked")).to_have_text("Anna")


@pytest.mark.parametrize("width", [360, 1180])
def test_only_the_picker_and_the_command_box_are_around_the_chat(open_demo, width):
    page = open_demo({"width": width, "height": 800})
    page.messages.last.hover()
    controls = page.page.locator(":is(button, select, input, textarea, summary):visible")
    others = controls.evaluate_all(
        "all => all.filter(one => !one.closest('.message-components')).map(one => one.id || one.className)"
    )
    assert others == ["viewer-picker", "channel-composer-input", "send-message"]
    assert page.chat.bounding_box()["width"] == width


def test_the_page_says_when_the_demo_cannot_be_reached(page, expect):
    status = page.page.locator("#action-status")
    expect(status).to_be_hidden()
    page.page.route("**/api/state", lambda route: route.abort())
    expect(status).to_be_visible()
    expect(status).to_contain_text("Connection interrupted")
    page.page.unroute("**/api/state")
    expect(status).to_be_hidden()
