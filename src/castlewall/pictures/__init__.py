"""Pictures of boards, and books of them. Each module loads only the library that it needs."""
