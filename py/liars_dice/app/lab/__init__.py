"""The dice experiments, and the credits."""
