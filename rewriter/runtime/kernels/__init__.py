"""Built-in kernels: one module or package per dialect, imported when the dialect is first run."""
