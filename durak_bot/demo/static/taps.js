// SimCord names a control by its position, and drops a tap if the message has changed or it is busy.
// Discord sends the custom id that the player saw, whatever has happened since. So do we: see taps.py.
import { findControl } from "/demo/controls.js";

/** Returns a function that sends a tap on a control of the snapshot shown. Taps arrive in order. */
export function tapSender({ chat, post, answered }) {
  let last = Promise.resolve();

  return (shown, key, values) => {
    const { messageId, control } = findControl(shown, key);
    if (!control) return;
    const tap = {
      kind: "tap",
      viewer_id: shown.viewerId,
      message_id: messageId,
      custom_id: control.custom_id,
      component_type: control.type,
      values,
    };
    const sent = last
      .then(async () => answered(tap, await post(tap)))
      .catch(console.error)
      .then(() => chat.setAttribute("aria-busy", String(last !== sent)));
    last = sent;
    chat.setAttribute("aria-busy", "true");
  };
}
