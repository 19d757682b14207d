"""A Discord bot for playing Durak. Only `durak_bot.engine` is a public library."""

# Not from the package's metadata: Heroku runs the bot without installing it.
__version__ = "0.2.0"
