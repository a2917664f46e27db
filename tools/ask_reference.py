"""The judge's way into Python. As a module, the server's code is compiled only once."""

from reference.server import serve

serve()
