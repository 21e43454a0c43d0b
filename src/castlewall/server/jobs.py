"""Engine calls that take several steps, put together so that one trip to a worker does them."""
