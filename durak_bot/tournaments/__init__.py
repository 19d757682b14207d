"""Arena tournaments. A tournament owns its tables, and scores their results. See docs/tournaments.md."""
