"""Learn, Friends and More: the places that lead on to other rooms."""
