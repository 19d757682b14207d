"""The bot as a process: running it, and finding out why it will not run."""
