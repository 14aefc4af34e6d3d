"""The planned run on a GPU. Only `cuda` needs a device; the rest plans and builds source."""
