// SimCord takes any gap below the last message for the player's wish, even one that a picture just made.
// Here only a scroll upwards is. While the player reads, SimCord keeps the place.

const AT_BOTTOM_PX = 4;

/** Keeps `chat` at its bottom as `content` grows, until the player scrolls up. */
export function followNewest(chat, content) {
  let following = true;
  let lastTop = 0;
  let lastBottom = 0;
  const bottom = () => chat.scrollHeight - chat.clientHeight;

  function notice() {
    // A change of size can move the position too.
    const resized = bottom() !== lastBottom;
    if (bottom() - chat.scrollTop <= AT_BOTTOM_PX) following = true;
    else if (chat.scrollTop < lastTop && !resized) following = false;
    lastTop = chat.scrollTop;
  }

  function follow() {
    if (following) chat.scrollTop = chat.scrollHeight;
    lastTop = chat.scrollTop;
    lastBottom = bottom();
  }

  chat.addEventListener("scroll", notice, { passive: true });
  const sizes = new ResizeObserver(follow);
  sizes.observe(chat);
  sizes.observe(content);

  return {
    resume() {
      following = true;
      follow();
    },
    /** Runs a change to the messages, which can move the scroll position without the player. */
    around(change) {
      notice();
      change();
      follow();
    },
  };
}
