"""Your progress: the ladder, the rating, the days' tables, and the characters with their memory."""
