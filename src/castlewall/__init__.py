"""Castle Wall: read, solve, explain and generate the loop puzzle."""
