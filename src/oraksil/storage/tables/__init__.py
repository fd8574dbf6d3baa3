"""The queries, in a module for each group of tables. Each runs in its caller's transaction."""
