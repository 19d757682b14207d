"""A Discord bot for playing Durak. Only `durak_bot.engine` is a public library."""
