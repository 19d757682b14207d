"""Which messages a table or a tournament has, and what each of them shows at the moment."""
