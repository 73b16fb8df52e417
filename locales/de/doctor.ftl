# What `voice-host doctor` says aloud.

doctor-echo = Das ist ein Tontest. Bitte seid kurz leise, ich höre mir meine eigene Stimme an. Die Kuh ist auf der Wiese, das Pferd ist im Stall, und der Bauer ist auf dem Heimweg. Gleich fertig.
doctor-speak = Sag jetzt etwas, von dort, wo die Kinder sitzen.
doctor-welcome = Wir spielen Nachsprechen!
doctor-say = Sag: { $phrase }.
doctor-talk-food = Erzähl mir, was du gern isst.
doctor-talk-day = Was hast du heute gemacht?
doctor-talk-toy = Erzähl mir von deinem Lieblingsspielzeug.
doctor-thanks = Danke! Das war alles.
