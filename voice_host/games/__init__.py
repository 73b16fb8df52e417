"""The games that come with the referee: a file for each, and a folder for Farmerama."""
