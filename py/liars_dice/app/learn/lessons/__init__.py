"""The course: for each idea of the count, a worked example and then practice."""
