"""A fake of Discord's REST API and gateway on 127.0.0.1, and the means to run the bot against it."""
