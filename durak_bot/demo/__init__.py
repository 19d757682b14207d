"""The real bot on a simulated Discord, in a browser page. It needs the `demo` extra."""
