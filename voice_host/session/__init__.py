"""The only writer. It stores what the conversation decides, and builds the reply and the view."""
