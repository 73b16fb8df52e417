# What the referee says about its own computer.

storage-back = My memory card works again. Everything is saved.
fact-set-aside = One of my notes on your box was damaged. I'll ask you again.
settings-faulty = My settings have a mistake, but we can play. A grown-up can find it with the command: voice host doctor.
notes-unreadable = I can't open my notes. We can play, but I can't save. A grown-up can find out why with the command: voice host doctor.
game-set-aside = Our last game keeps making me crash, so I have put it aside. Let's play a new one.
keeps-crashing = I keep crashing. Please unplug me and plug me in again. If that doesn't help, a grown-up can install me again.
page-failed = I can't show the table page. We can play without it. A grown-up can choose another port in my settings.
other-recognizer = A speech model is missing or damaged, so I'm using the other one. A grown-up can fetch it with the command: voice host models.
other-loudspeaker = I can't find the loudspeaker that is named in my settings, so I'm using this one.
cannot-hear = I can't hear you, because my speech model is missing or damaged. A grown-up can fetch it with the command: voice host models.
panel-failed = My button or my light doesn't work. A grown-up can check the pins in my settings.
microphone-silent = My microphone gives no sound. Please check that it is plugged in and not muted.

# Switching off, and finding the page
really-switch-off = Shall I switch myself off?
switching-off = I'm switching off. To start me again, unplug me and plug me back in.
page-is-there = For the grown-ups: I have a page for your phone. Ask me: what is your address?
page-is-at = My page is at { $a }, dot { $b }, dot { $c }, dot { $d }, colon { $port }.
page-has-no-network = I have no network. A grown-up can plug in a network cable.
page-is-private = My page is only for this computer. A grown-up can open it to the home network in my settings.
page-is-off = My page is switched off. A grown-up can switch it on in my settings.
