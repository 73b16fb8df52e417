# What `voice-host doctor` says aloud.

doctor-echo = Ez egy hangpróba. Kérlek, maradjatok egy kicsit csendben, amíg meghallgatom a saját hangomat. A tehén a réten van, a ló az istállóban, a gazda pedig hazafelé tart. Mindjárt kész.
doctor-speak = Most mondj valamit onnan, ahol a gyerekek ülnek.
doctor-welcome = Játsszunk! Mondd utánam, amit mondok!
doctor-say = Mondd: { $phrase }.
doctor-talk-food = Meséld el, mit szeretsz enni.
doctor-talk-day = Mit csináltál ma?
doctor-talk-toy = Mesélj a kedvenc játékodról.
doctor-thanks = Köszönöm! Ennyi volt.
