"""From a model to a file: `saving`, `assembly`, `writer`, and for each op `spelling`."""
