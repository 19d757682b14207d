"""Arena tournaments. One owns its tables, and scores their results. See docs/tournaments.md."""
