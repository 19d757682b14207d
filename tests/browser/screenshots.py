"""Takes the README's screenshots from the demo, into the folder given."""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.page import demo

WIDTH = 360


def chat(page):
    page.page.mouse.move(0, 0)
    page.page.wait_for_timeout(2000)
    return Image.open(BytesIO(page.page.locator("#channel-message-list").screenshot())).convert("RGB")


def main(folder):
    with demo({"width": WIDTH, "height": 1500}) as page:
        for label in ("Add bot", "Add bot", "Deal"):
            page.press(label)
        playing = None
        while not page.finished():
            said = page.hand.inner_text()
            if playing is None and "Beat or take" in said and page.hand.locator("h1 img").count() > 2:
                playing = chat(page)
            if "Waiting for" in said or "may add" in said or not page.move():
                page.page.wait_for_timeout(300)
        shots = [playing, chat(page)]
    if playing is None:
        sys.exit("That deal had no good moment for a picture. Run it again.")
    sheet = Image.new(
        "RGB", (sum(s.width for s in shots), max(s.height for s in shots)), playing.getpixel((60, 400))
    )
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number * playing.width, 0))
    folder.mkdir(exist_ok=True)
    sheet.save(folder / "game.webp", quality=90)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
