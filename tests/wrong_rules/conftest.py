# The plugin would expect every rule in these files to pass.
collect_ignore_glob = ["*.yaml"]
