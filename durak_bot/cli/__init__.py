"""The subcommands of `durak-bot`, one a module."""
