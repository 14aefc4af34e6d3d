"""Everything that changes a graph: rewriting, conversion, partitioning and pipelines."""
