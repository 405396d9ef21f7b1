"""A friend's deal with their result, and the two games side by side."""
