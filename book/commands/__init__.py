"""One module a command. Each imports its heavy parts only when run, so that --help is quick."""
