"""What several games of the Spieleschatz take out of the same box."""
