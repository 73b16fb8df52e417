# The referee says this one aloud. The others are shown on the table page, as plain text.
page-spoken-code = The code is { $d1 }, { $d2 }, { $d3 }, { $d4 }, { $d5 }, { $d6 }.

# Around every screen
page-language-name = English
page-table = Table
page-family = Family
page-listening = Listening
page-not-listening = Not listening
page-connecting = Connecting…
page-yes = yes
page-no = no

# Table
page-welcome = Hello!
page-paused = Pause
page-asleep = Good night!
page-winners = Well done!
page-nobody-won = Lost together
page-heard = Heard:
page-missed = Not understood:
page-no-answer = Heard, but not as an answer
page-it-was = It was:
page-misheard = Misheard?
page-tap-teaches = Tap the answer, and I learn the word.
page-taught = I have learned that word.
page-loudness = Voice { $level } dB, room { $room } dB
page-trouble-faint = too soft
page-trouble-loud = too loud
page-trouble-noisy = the room is too loud
page-undo = Undo
page-repeat = Repeat
page-pause = Pause
page-continue = Continue
page-lets-play = Let's play
page-play-again = Play again
page-new-game = Choose a game
page-put-right = Put something right
page-put-right-short = Put right
page-more = What else you can say
page-more-short = More
page-back = Back
page-close = Close
page-continue-first = The game is paused. Go on with it, and then put it right.
page-sheet-doubts = Not sure what went wrong?
page-sheet-evening = Company and bedtime
page-sheet-corrections = It was something else
page-sheet-repairs = How things really stand
page-sheet-commands = Tell the referee
page-sheet-queries = Ask the referee
page-sheet-house-rules = House rules
page-wait = One moment: look whose turn it is, and tap again.
page-read-all = Read all
page-reply = What the referee said
page-ask-field = Ask the referee
page-ask = Ask
page-last-round = Last round
page-minutes-left = { $minutes } min left
page-seated = Playing:
page-round = Round { $round }
page-score-now = Score now
page-recent = Last moves

# Pairing
page-pair-title = Pair this device
page-pair-how = Ask the referee for the code, and type it here. You do this only once.
page-say-code = Say the code
page-code = Code
page-pair = Pair

# Family: starting a game
page-start = Start a game
page-player-range = { $fewest }–{ $most } players
page-from-age = age { $age }+
page-who-plays = Who plays?
page-seat-order = Tap the names clockwise. The first one begins.
page-referee-plays = The referee plays too
page-begin = Start: { $title }
page-really-start = Give up the game that is on the table?

# Family: players
page-players = Players
page-name = Name
page-really-merge = Are { $name } and { $other } the same child? Their games and settings become one.
page-new-name = A new name
page-add = Add
page-say-as = How to say it (spell it as it sounds)
page-language = Language
page-like-table = Like everyone
page-rule-strictness = After a forgotten "Moo"
page-rule-strictness-ask = Ask the table
page-rule-strictness-strict = Penalty at once
page-rule-strictness-remind = Remind, no penalty
page-erase-voice = Erase the voice
page-really-erase-voice = Erase what was learned of { $name }'s voice?
page-remove = Remove
page-really-remove = Remove { $name }, with settings and voice? Past games stay, without the name.

# Family: the hearing check
page-check = Can you hear us?
page-check-how = Seat the children as for a game, and tap a name. That child then says three words after the referee. A game on the table waits.
page-check-anyone = Start
page-check-say = Say: { $word }
page-check-stop = Stop
page-check-nothing = nothing heard
page-check-good = All three were understood. { $name } can stay in that seat.
page-check-silent = Nothing was heard. Check that the microphone is plugged in and not muted, and put it on the table.
page-check-faint = Too soft. Move the microphone closer, or turn it towards { $name }. Keep it clear of the box and its lid.
page-check-loud = Too loud: the microphone is overloaded. Move it a hand or two away from { $name }.
page-check-noisy = The room is nearly as loud as { $name }. Turn off the television or music, or move the microphone away from them and towards the children.
page-check-unclear = Loud enough, but not understood. Wait until the referee has finished, and say only the word. If it stays so, let the referee learn the voice: Table, More.

# Family: house rules and settings
page-house-rules = House rules
page-for-next-game = Saved for the next game.
page-settings = Volume and settings
page-volume = Volume
page-speed = Speed
page-talk = How much the referee says
page-talk-teach = Explain every rule
page-talk-normal = Normal
page-talk-brief = Keep it short
page-sounds = Short sounds
page-strength = How well the referee plays
page-strength-gentle = Gentle
page-strength-fair = Fair
page-strength-clever = Clever
page-close-microphone = Switch the microphone off at "good night"
page-settings-faulty = The file settings.toml has a mistake. Until it is mended, the last good settings hold.
page-home-network = Let phones and tablets on the home network pair
page-after-restart = This takes effect when Voice Host next starts.
page-unpair = Unpair all other devices

# Family: the box. A fact's id is made from its key.
page-box = Our box
page-box-empty = Nothing is known of your boards and cards yet. The referee asks as you play.
page-box-changes = What the referee has learned of your boards and cards. A change here counts from the next game.
page-forget = Forget these
page-really-forget = Forget these facts ({ $title })? The next game asks again.
page-export = Export to a file
page-import = Import a file
page-import-replaces = An import replaces all that is known
page-imported = Imported.
page-imported-for-next-game = Imported. It holds from the next game.
page-really-replace = Facts in the file: { $brought }. Known facts that would be forgotten: { $forgotten }. Replace?
page-fact-ludo-path-length = Steps to the feeding place
page-fact-ludo-possible-lengths = Possible path lengths
page-fact-ludo-barn-spacing = Steps from barn to barn
page-fact-ludo-barn-order = Barns, clockwise
page-fact-farm-track-length = Steps round the farm
page-fact-farm-large-spaces = Large spaces
page-fact-farm-flowers = Flowers on space { $each }
page-fact-farm-no-flowers = Not on space { $each }
page-fact-pieces-stars = Stars
page-fact-market-no-food = Colours without a food
page-fact-market-colours = Colour: { $each }
page-fact-market-lists = Shopping list { $each }
page-fact-pasture-path-length = Spaces on the path
page-fact-pasture-spaces = Space { $each }
page-fact-cards-eighth-picture = The eighth picture
page-fact-farmerama-wheel-positions = Positions of the wheel
page-fact-farmerama-sow-alone = Sow alone, position { $each }
page-fact-farmerama-sow-shared = Sow shared, position { $each }
page-fact-farmerama-harvest-alone = Harvest alone, position { $each }
page-fact-farmerama-harvest-shared = Harvest shared, position { $each }
page-fact-farmerama-water-alone = Water alone, position { $each }
page-fact-farmerama-water-shared = Water shared, position { $each }
page-fact-farmerama-dial-sowing = Sector for sowing: { $each }
page-fact-farmerama-dial-animals = Sector: { $each }
page-fact-farmerama-dial-pacifier = Sector with the pacifier
page-fact-farmerama-large-area = Area with three fields
page-fact-farmerama-feed-sheep = The sheep eats: { $each }
page-fact-farmerama-feed-pig = The pig eats: { $each }
page-fact-farmerama-feed-cow = The cow eats: { $each }
page-fact-farmerama-stall-stars = Stars in the stall: { $each }
page-fact-farmerama-track-sheep = Sheep's track, step { $each }
page-fact-farmerama-track-pig = Pig's track, step { $each }
page-fact-farmerama-track-cow = Cow's track, step { $each }
page-fact-farmerama-track-horse = Horse's track, step { $each }

# Family: past games and erasing
page-history = Past games
page-no-games = No games yet.
page-given-up = Given up
page-unfinished = Not finished yet
page-erase = Erase everything
page-erase-what = This erases all games, names and voices and what is known of the box, and unpairs other devices.
page-really-erase = It cannot be undone. Erase?
page-erased = Everything is erased.

# The card to print
page-cards = What to say: cards to print
page-card-back = Back
page-print = Print
page-card-answers = When the referee asks, say
page-card-repairs = To put something right
page-card-queries = You can ask
page-card-commands = At any time
page-card-evening = Company and bedtime
page-card-light = Without questions about the board
page-card-examples = Names, numbers, colours and pictures are examples. Say your own.
page-card-house-rules = House rules

# Refusals
page-error-stale = The game has just moved on. Look, and tap again.
page-error-not-now = That is not possible just now.
page-error-not-understood = The referee does not know that phrase here. The cards under Family list some.
page-error-name = Write the name with letters, 40 at most.
page-error-one-name = Write one name here.
page-error-name-taken = That is another child's name, or sounds just like it. Choose a different one.
page-error-same-names = Two of these names sound the same. Give one child a nickname, under Players.
page-error-still-playing = This child is in the game on the table. End that game first, or change the name.
page-error-no-microphone = The referee has no microphone. Plug one in, and try again.
page-error-asleep = The referee is asleep. Wake it on the Table screen first.
page-error-box-not-toml = That is no box file, or it has a typing mistake. Nothing was changed.
page-error-box-empty = The file holds no facts, so nothing was changed. Export a file, and fill that in.
page-error-box-bad-entry = An entry in the file is unknown or has an impossible value. Nothing was changed.
page-error-box-contradiction = The file contradicts itself. Nothing was changed.
page-error-box-contradicts-known = The file does not fit what is known. To use it anyway, tick the box under "Import" and import it again.
page-in-line = Look at line { $line }.
page-at-key = The entry is { $key }.
page-error-refused = That did not work, and nothing was changed.
page-error-storage = The storage is full or read-only, so this was not saved. Make room and try again.
page-error-too-large = That is too large. A box file has at most 64 kB.
page-error-malformed = The referee could not read that. Reload the page.
page-error-foreign = Open the page at the address that Voice Host prints.
page-error-unpaired = This device is not paired. Reload the page.
page-error-wrong-code = That is not the code. Listen again.
page-error-locked = Too many wrong codes. Wait a while, then ask for the new one.
page-error-wait = Wait a little, and try again.
page-error-busy = The referee is busy. Try again in a moment.
page-error-offline = There is no connection to the referee. Is it switched on?
page-error-failed = Something went wrong. Reload the page.
