/** The button or menu with that key in one of SimCord's snapshots, and the id of its message. */
export function findControl(snapshot, key) {
  const messageId = key.split(":")[1];
  return { messageId, control: search(snapshot.messages[messageId], key) };
}

function search(component, key) {
  if (!component || component.control_key === key) return component;
  const children = [...(component.components ?? []), component.accessory];
  return children.map((child) => search(child, key)).find(Boolean);
}
