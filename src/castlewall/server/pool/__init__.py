"""The processes that do the engine's work, and the boards that they make ahead."""
