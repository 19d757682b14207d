"""Answering interactions, and keeping the messages of any screen up to date."""
