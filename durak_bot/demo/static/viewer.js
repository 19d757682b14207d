// The viewer is kept in the tab's history entry, so that two tabs can be two players.

export function rememberViewer(viewerId) {
  history.replaceState({ viewerId }, "");
}

/** Names the viewer in the page's first request. A switch after it would show the first player's hand. */
export function reopenAsRememberedViewer() {
  const viewerId = history.state?.viewerId;
  if (!viewerId) return;
  const plainFetch = window.fetch;
  window.fetch = (path, request) => {
    if (path !== "/api/pages") return plainFetch(path, request);
    window.fetch = plainFetch;
    return plainFetch(path, { ...request, body: JSON.stringify({ viewer_id: viewerId }) });
  };
}
