"""The codes in links and cookies. Whoever has one may use it, so none can be guessed."""

import hashlib
import re
import secrets

_CODE = re.compile(r"[A-Za-z0-9_-]{22}")


def new_code() -> str:
    """22 letters and digits, 127 bits. A chat app would cut a final - or _ off a link."""
    while not (code := secrets.token_urlsafe(16)).isalnum():
        pass
    return code


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def digest(secret: str) -> str:
    """What is stored of a secret, so that a backup lets nobody in."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
