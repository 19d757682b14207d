"""Lobbies and running games: seats, clocks and computer turns. Nothing here knows Discord."""
