// SimCord keeps a menu's last choice by the menu's position, and does not send the same choice twice.
import { findControl } from "/demo/controls.js";

/** SimCord's options for rendering a message, changed so that a choice lasts only while its menu is open. */
export function showingWhatWasSent(snapshot, options) {
  function sent(key) {
    const channelsOrRoles = snapshot.candidates[key]?.selected;
    if (channelsOrRoles) return channelsOrRoles.map((entry) => entry.id);
    const entries = findControl(snapshot, key).control.options ?? [];
    return entries.filter((entry) => entry.default).map((entry) => entry.value);
  }

  return {
    ...options,
    draftValue: (key) => (options.dropdown?.key === key ? options.draftValue(key) : sent(key)),
    onOpen(key, selected, several, fewest, most, _highlight, ...rest) {
      options.onReconcileDraft(key, selected);
      // Only a choice that differs from this one is sent.
      const before = several ? selected : [];
      options.onOpen(key, before, several, fewest, most, selected[0], ...rest);
    },
  };
}
