/** Counts down the last minute of each relative time, as Discord does. SimCord writes it only once. */
export function tickTimers(messages) {
  const relative = new Intl.RelativeTimeFormat("en");
  setInterval(() => {
    for (const time of messages.querySelectorAll("time.discord-timestamp")) {
      const seconds = Math.round((new Date(time.dateTime) - Date.now()) / 1000);
      if (seconds >= 0 && seconds <= 60) time.textContent = relative.format(seconds, "second");
    }
  }, 250);
}
