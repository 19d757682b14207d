"""Answering interactions, and keeping tables, hands and pings up to date."""
