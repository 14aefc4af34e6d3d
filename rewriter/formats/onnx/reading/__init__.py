"""From a file to a model: `loading`, then `reader`, and for each node `upgrading`."""
