"""From typed rule trees to Python source, and from there to loaded rules."""
