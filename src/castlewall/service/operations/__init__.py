"""One module for each operation. The server and the web worker find a new one by themselves."""
