"""The daily puzzle: a two-player ending with exactly one winning first move. See docs/puzzles.md."""
