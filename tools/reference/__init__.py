"""The Python that a judgement runs. server.py is its way in."""
