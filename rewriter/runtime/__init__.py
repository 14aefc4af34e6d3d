"""Kernels and the executors that run them."""
