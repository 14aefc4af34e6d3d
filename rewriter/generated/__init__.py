"""The output of `rewriter codegen` for rules/. Do not edit."""
