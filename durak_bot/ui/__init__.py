"""All that knows Discord: reading interactions, laying out messages and delivering them."""
