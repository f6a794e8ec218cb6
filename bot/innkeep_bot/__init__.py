"""The shell: everything that touches Discord, disk or the clock."""
