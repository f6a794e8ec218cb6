"""The pure rules core: no Discord, disk, wall clock or ambient randomness."""
