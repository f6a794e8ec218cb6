"""What passes to and from Discord around the desk: interactions in, replies and posts out."""
