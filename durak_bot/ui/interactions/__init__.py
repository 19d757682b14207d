"""Reading what people do: the router, custom ids, permissions and the list of commands."""
