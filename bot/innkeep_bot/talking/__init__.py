"""What passes between the desk and Discord: limits on the way in, replies and posts out."""
