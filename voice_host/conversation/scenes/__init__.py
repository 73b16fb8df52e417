"""What is asked, listened for and done in each phase."""
