"""The second ear: it writes down whole sentences, beside the dialogue."""
