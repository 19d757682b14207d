"""The subcommands of `durak-bot`."""
