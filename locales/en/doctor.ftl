# What `voice-host doctor` says aloud.

doctor-echo = This is a sound check. Please be quiet for a moment, while I listen to my own voice. The cow is in the meadow, the horse is in the barn, and the farmer is on the way home. Nearly done.
doctor-speak = Now say something, from where the children sit.
doctor-welcome = Let's play say after me!
doctor-say = Say: { $phrase }.
doctor-talk-food = Tell me what you like to eat.
doctor-talk-day = What did you do today?
doctor-talk-toy = Tell me about your favourite toy.
doctor-thanks = Thank you! That's all.
