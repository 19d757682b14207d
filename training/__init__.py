"""Self-play training of the computer players' networks. See docs/computer-players.md."""
