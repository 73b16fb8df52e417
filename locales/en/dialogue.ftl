# Starting and stopping
hello = Hello, I'm Clover, your farm friend!
which-language = For English, say: English.
idle = When you want a game, say: let's play.
which-game = Which game shall we play?
    .help = Say the name of a game, or ask: what can we play?
chosen = { $phrase }, good choice!
begins = { $phrase }!
resumed = Hello again! Our game is { $phrase }.
old-game-waits = For your old game, say continue.
no-old-game = There is no unfinished game to go back to.
game-failed = Oh no, this game has broken down. I am sorry!
cannot-resume = I can't follow my notes on our last game, so we can't go on with it. I have kept them.
game-is-missing = Our last game is not installed any more. I have kept my notes on it.
finished = Shall we play again?
    .brief = { "" }
    .help = Say play again, or new game. If the last move was wrong, say undo.
really-new = Shall we give up this game and start a new one?
    .help = Say yes or no.
really-end = Shall we really end this game?
    .help = Say yes or no.
goodbye = Thank you for playing!
no-game = No game is running.
paused = We're taking a break. To go on, say: continue.
    .help = Say continue to go on, or new game for another one.
dozing = I'll wait. When you're ready, say: continue.
going-on = On we go!
reminder = I'm listening.

# Advice
how-many = How many of you are playing?
    .help = Tell me the number of players.
how-old = How old is the youngest?
    .help = Tell me the age in years.
games-for-you = You can play: { $phrase }.
games-from-age = From age { $n }: { $phrase }.
too-young = These games are for older children, so a grown-up will have to help.

# Players
same-players = { $count ->
        [one] Is { AND($players) } playing again?
       *[other] Are { AND($players) } playing again?
    }
    .help = Say yes or no.
first-player = Who is playing? Tell me one name.
    .help = Say one first name at a time, going clockwise. Say: my name is, and then your name.
next-player = Who sits next, going clockwise?
    .help = Say one first name at a time, going clockwise. Say: my name is, and then your name.
more-players = Who else? Or say: that's all.
    .help = Say one first name at a time, going clockwise. Say: my name is, and then your name.
hello-player = Hello, { AND($players) }!
name-taken = That name is taken. Pick a nickname or an animal.
bad-name = A name needs letters, and forty at most.
too-few-for-game = This game needs at least { $n } players.
too-many-for-game = That game takes at most { $n } players.
youngest = Then the youngest begins. Who is that?
say-a-name = Say the name of the player who begins.
say-your-name = And what is your name?

# Repairs and help
was-that = Was that: { $phrase }?
    .help = Say yes or no.
yes-or-no = Sorry, yes or no?
say-again = Sorry! Tell me again.
ask-a-parent = I didn't catch that. Can a grown-up say it for you?
was-counting = Oh, you were counting. That was no roll.
corrected = Oh, I see.
    .brief = { "" }
undone = I'll forget that you said: { $phrase }.
rematch-undone = All right, no new game. We are back at the end of the last one.
nothing-to-undo = There is nothing to take back.
whose-turn = It is { $player }'s turn.
general-help = If I get it wrong, say: take it back. You can also ask: how do we play?
is-that-right = Is that right?
    .help = Say yes or no.
lets-check = Let's check.
it-was = { $phrase }.
it-was-by = { $player } said: { $phrase }.
i-noted = I have noted: { $phrase }.
think-back = Look at that move again.
then-whose-turn = Whose turn is it, then?
    .help = Say a name.
then-how-many = How many are there?
    .help = Count them, and tell me the number.
nothing-wrong = Then it all fits.
nothing-happened = Nothing has happened yet.
missed-a-turn = Wait, I missed { $player }'s turn. What was it?
caught-up = Then { $player }.
    .brief = { "" }
same-report = Was that still { $player }'s go?
    .help = Say yes if it belongs to what { $player } said. Say no if it was { $other }'s go.
same-again = Was that still the same go?
    .help = Say yes if you only said it again. Say no if it was a new one.
really-again = Has { $player } had another turn?
    .help = Say yes or no.
counted = { $n }, is that all of them?
    .help = Say yes, or count on.
hint = Just say: { $phrase }.
hint-example = Say it like this: { $phrase }.
never-mind = Never mind.
really-a-name = Is someone called { $phrase }?
    .help = Say yes or no.

# The family's settings
language-set = I speak English now.
speaks = { $player }, I'll speak English with you.
from-next-game = This counts from the next game.
talk-set = { $level ->
        [teach] I'll explain the rules as we go.
       *[normal] I'll talk as usual.
        [brief] I'll keep it short.
    }
now-louder = Louder, like this.
now-quieter = Quieter, like this.
now-slower = Slower, like this.
now-faster = Faster, like this.
no-further = That's as far as I can go.

# Learning a voice
whose-voice = Start a game first, and ask me when it is your turn.
really-learn = Shall I learn { $player }'s voice? I keep no recording.
    .help = Say yes or no.
lesson-begins = Let's play say after me! Everyone else, keep quiet.
say-after-me = Say: { $phrase }.
    .help = Wait until I have finished, then say the word. To stop, say: enough.
well-said = Good!
    .alt1 = Lovely!
    .alt2 = Well said!
once-more = Once more.
lesson-done = Thank you! Now I know your voice.
lesson-stopped = All right, that's enough.
cannot-learn = I can learn a voice only through the microphone, with the Whisper recognizer.
really-forget = Shall I forget { $player }'s voice?
    .help = Say yes or no.
really-forget-all = Shall I forget everyone's voice?
    .help = Say yes or no.
forgotten = Forgotten.
not-forgotten = I won't use it any more, but I can't erase it from my memory card.

# Devices and storage
too-loud = It's a bit loud in here. Please come closer to me.
would-end = { $phrase }. That would end the game. Is it true?
    .help = Say yes or no.
short-answers = Just now I can only hear short answers, so please say one or two words.
microphone-lost = I can't hear you. Please check my microphone.
microphone-back = I can hear you again.
loudspeaker-back = Here I am again.
storage-full = My memory card is full or locked. We can play on, but I can't save.
storage-recovered = My notes were damaged. I have saved what I could.
moves-may-be-lost = The last moves may be missing. Please check the board.
