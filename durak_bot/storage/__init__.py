"""All the SQL. It is written with `$1` parameters, in the dialect that SQLite and PostgreSQL share."""
