"""From sound to phrases: endpointing, and the recognizers behind one protocol."""
