"""A device on the host: CUDA source through g++, and the libraries through NumPy."""
