"""What the command's exit code means."""

FAULTS_FOUND = 1  # the input was read, and something in it is not fit to print
UNUSABLE = 2
