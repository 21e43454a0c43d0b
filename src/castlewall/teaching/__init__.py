"""Lessons and drills: small boards, each stopped where one technique is the way on."""
