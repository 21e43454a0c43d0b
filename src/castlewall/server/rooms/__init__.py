"""Play between people: live connections, news between servers, shared boards and contests."""
