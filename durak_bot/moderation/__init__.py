"""What a server's managers can do about its players and its results."""
