"""The addresses that the server answers, and who is asking."""
