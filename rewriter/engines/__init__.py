"""Engines that need more than the runtime, and so reach it as plug-ins."""
