"""Players, attempts and records, in SQLite or PostgreSQL."""
