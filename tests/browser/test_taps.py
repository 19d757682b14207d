"""As on Discord, a tap reaches the bot as the control that the player saw."""

import pytest

pytestmark = pytest.mark.browser


def test_a_tap_on_a_button_that_has_gone(page):
    boris = page.another_tab("Boris")
    page.press("Add bot")
    boris.sees("Waiting for Anna")
    with boris.delaying("/api/state"):
        page.press("Deal")
        page.sees("stock 24")
        boris.tap(boris.button("Join"))
    boris.sees("The cards are already dealt")


def test_a_choice_in_a_menu_that_has_gone(page):
    other = page.another_tab()
    page.press("Rules")
    page.menu("Change a rule…").click()
    with page.delaying("/api/state"):
        other.press("‹ Back")
        page.tap(page.option("Pack: 24"))
    page.sees("24 cards · normal pace")


def test_a_command_from_a_page_that_is_behind(page):
    boris = page.another_tab("Boris")
    with page.delaying("/api/state"):
        boris.press("Join")
        page.send("stats")
    page.sees("Nobody has been the durak")


@pytest.mark.parametrize("by", ["mouse", "finger", "key"])
def test_a_message_is_edited_in_the_middle_of_a_press(open_demo, by):
    page = open_demo(touch=by == "finger")
    page.press("Add bot")
    anna = page.another_tab()
    page.view_as("Boris")
    x, y = page.point_at(page.button("Join"))
    if by == "mouse":
        page.page.mouse.down()
    elif by == "key":
        page.button("Join").focus()
        page.page.keyboard.down("Space")
    else:
        screen = page.page.context.new_cdp_session(page.page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    anna.press("Deal")
    page.hears("My hand")
    if by == "mouse":
        page.page.mouse.up()
    elif by == "key":
        page.page.keyboard.up("Space")
    else:
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.sees("The cards are already dealt")


def test_a_button_moves_in_the_middle_of_a_press(page):
    page.point_at(page.button("Rules"))
    page.page.mouse.down()
    # As when a picture loads.
    page.messages.first.evaluate("message => message.style.paddingBlock = '80px'")
    page.page.mouse.up()
    page.sees("Pack: 36")


def test_a_press_that_slides_off_its_button_is_no_tap(page, expect):
    boris = page.another_tab("Boris")
    page.point_at(page.button("Rules"))
    page.page.mouse.down()
    boris.press("Join")
    page.page.mouse.move(5, 400, steps=5)
    page.page.mouse.up()
    page.sees("Boris")
    page.settle()
    expect(page.chat).not_to_contain_text("Pack: 36")


def test_taps_arrive_in_order_while_an_earlier_one_is_on_its_way(page):
    with page.delaying("/api/action"):
        for label in ("Add bot", "Add bot", "Deal"):
            page.tap(page.button(label))
    page.sees("stock 18")


def test_a_tap_and_a_choice_while_a_command_is_on_its_way(page):
    page.press("Add bot")
    with page.delaying("/api/action"):
        page.send("stats")
        page.tap(page.button("Add bot"))
        page.tap(page.menu("How well the bots play"))
        page.tap(page.option("Hard bots"))
    page.sees("Nobody has been the durak")
    page.settle()
    page.reload()
    assert page.menu("How well the bots play").inner_text() == "Hard bots"
    page.press("Deal")
    page.sees("stock 18")


def test_a_tap_while_a_menu_is_open(page):
    page.press("Rules")
    page.menu("Start from a preset").click()
    page.page.mouse.click(*page.point_at(page.button("‹ Back")), delay=100)
    page.sees("You are the host")


def test_a_tap_stays_with_the_player_who_made_it(page, expect):
    with page.delaying("/api/action"):
        page.tap(page.button("Add bot"))
        page.tap(page.button("Deal"))
        page.page.locator("#viewer-picker").select_option(label="Boris")
    expect(page.button("My hand")).to_be_visible()
    page.settle()
    expect(page.chat).not_to_contain_text("Only you can see this")
