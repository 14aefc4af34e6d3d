"""What generated code calls. None of it needs YAML or the typed trees."""
