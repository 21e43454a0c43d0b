import asyncio
from concurrent.futures import ThreadPoolExecutor


def awaited(coroutine):
    """In a thread, as the main one belongs to Playwright once a browser test has run."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
