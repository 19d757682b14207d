"""What is made of finished games: ratings, totals, replays and reviews."""
