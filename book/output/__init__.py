"""The output folder. Finished files go in, and replace those of the last build and nothing else."""
