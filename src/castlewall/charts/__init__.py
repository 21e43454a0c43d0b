"""The fixed boards: the atlas, the collection and the daily boards."""
