"""The sentences that belong to no one kind of evidence."""
