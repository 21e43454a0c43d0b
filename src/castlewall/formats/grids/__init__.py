"""Boards written as rows of words. `cells` reads them all; the rest know what stands round them."""
