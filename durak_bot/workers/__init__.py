"""Heavy work in child processes, where it cannot hold up a tap."""
