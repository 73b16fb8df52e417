# The words around a move's core. The format is in docs/extending.md.
any:
  before:
    - "oh|ooh|ah|aw|er|erm|um|uh|hmm|hm|ugh|yay|yippee|hooray|hurray|woohoo|wow|whoa|haha|ha|hey|ta-da|phew"
    - "okay|ok|all right|alright|right|well|so|and|then|now|next|plus|look|here|here we go|there|yes|yeah"
    - "great|cool|nice|lovely|good|brilliant|fine|at last|finally|sadly|oh dear|oh well|oh man|oh no|oh good|guess what|let me see|let's see|hang on|wait"
    - "referee|Clover|Mummy|Mommy|Mum|Mom|Mama|Daddy|Dad|Papa|Granny|Grandma|Grandpa|I think|I guess|I said|this time"
  after:
    - "yay|hooray|yippee|woohoo|wow|haha|look|okay|then|now|this time|at last|finally|after all|I think|I guess|I'm afraid|sadly|sorry|oh well|oh dear|oh no|really|of course|thanks|thank you"
    - "referee|Clover|Mummy|Mommy|Mum|Mom|Mama|Daddy|Dad|Papa|Granny|Grandma|Grandpa"
  name: ["NAME|NAME's"]
report:
  before:
    - "I|we|he|she|they ~ [just|only|also|finally|have|has] ~ got|have|has|had|did|rolled|threw|thrown|found|counted|made it|picked|chose|turned over|landed on|drew"
    - "I've|we've|he's|she's|you've|you ~ [just|only|also|finally] ~ got|rolled|thrown|found|counted|landed on"
    - "it's|that's|there's|here's|(he's|she's|it's) (standing|landed|stopped|on|at)|(he|she) (is on|is standing|stands|lands|says|said)|they're|I'm on|we're on|mine's|mine is|it's come up|got|rolled|threw|found|we have"
    - "it|that|this|there|here|they|this one|that one|the (die|dice|colour|color|card|answer|farmer|space|wheel|number|top card|open card|first card)|my (roll|card|die|dice|colour) ~ is|was|are|were|says|said|shows|showed|has|makes|came up|comes up|landed|lands|stands|is standing|is showing|takes"
    - "the (die|dice|farmer|card)'s"
  named:
    - "[has|just|only|also|finally|has just] ~ got|has|had|rolled|rolls|threw|thrown|found|finds|says|said|counted|landed on|picked|chose|drew|is on|has got"
  addressed: ["I|I've|we|we've ~ [just] ~ got|have|rolled|found", "it's"]
  near:
    - "[only|just|also|really|still|now|exactly|definitely] ~ [on|at] ~ [a|an|the|my|his|her|some|the number|number|the colour|the color]"
  after:
    - "again|once more|as well|for me|it is|it was|is what I got|came up|on the (die|dice)|on top|is on top|is up|here"
    - "dots|dot|spots|spot|pips|point|points|steps|step|spaces|space|squares|in all|altogether"
choice:
  before:
    - "I|we|he|she ~ [will|just] ~ want|wants|choose|chooses|pick|picks|take|takes|play|plays|played|put|puts|put down|lay|lay down|buy|move|moves|use|say|says|call|do|go with|go for|would like|can play"
    - "I'll|we'll|let's|I'd like to|we'd like to|I'd rather|(I|we) (want to|wanna|have to|need to|must|will|can|would rather)|(he|she) (wants to|will)|(I'm|we're|I am) (going to|gonna)|(can|could|may|shall) (I|we) ~ [just] ~ [choose|pick|take|play|do|go|buy|put|put down|lay|lay down|move|use|have|say|go with|go for|try]"
    - "I'm|we're|I am|we are|he's|she's ~ [playing|putting|putting down|taking|moving|choosing|picking|laying|doing]"
    - "please|I'd like|we'd like|make it|I want it to be|it should be|how about|what about|here comes|here come|here goes|move|take|play"
  named:
    - "is|wants|chooses|picks|takes|plays|played|puts down|put down|lays|laid|moves|calls|called|[is] (playing|putting down|taking|moving)"
    - "wants to|has to|will|would like to|[is] going to ~ [choose|pick|take|play|put down|move]"
  addressed: ["I want|I'd like|I'll|I'm"]
  near: ["[with] ~ [a|an|the|my|his|her|this|that]"]
  after: ["please|one|down|on it|on top|instead|today|first"]
request:
  before:
    - "can|could|will|would ~ you ~ [please|just|maybe] ~ [tell (me|us)]"
    - "can|could|shall|may|should ~ we|I ~ [please|just|maybe]"
    - "please|let's|let us|just|we'll|we're|I'm|time to|it's time to|time for|it's time for|tell (me|us)|sorry|excuse me|oops|whoops|how about we"
    - "please ~ can|could ~ you|we|I"
    - "I|we|they|the (kids|children) ~ [really|just|will] ~ want|wanna|need|would like|have to|must|are going to|are ready|should ~ [to]"
    - "I'd like|we'd like|we're ready|we're going ~ [to]"
  near: ["a|the|some|a bit|a little|a little bit|a quick|a short|much"]
  after: ["please|again|so far|for (me|us)|a bit|a little|for now|right now|today|together|for a (bit|minute|moment|second|while)|shall we"]
introduction:
  before:
    - "I'm|I am|my name is|my name's|I'm called|call me|it's|it's me|it is|it was|that's|that was|this is|here's|there's|we have|we've got|we are|we're|me|also|and|then|next is|next comes|comes|first|after that|(he|she) is|(his|her) name is|the players are|the youngest is"
  after: ["playing|next|is playing|are playing|plays|play|wants to play|too|as well|is next|is here|did|has"]
correction:
  before:
    - "[no] ~ no|nope|nah|wait|sorry|oops|whoops|oopsie|actually|hang on|hold on|correction|my mistake|wrong|that's wrong|I was wrong|rather ~ [no|wait|sorry|actually|oops] ~ [I mean|I meant|I meant to say|I said|make that|it should be]"
    - "I mean|I meant|I meant to say|I wanted to say|make that|it should (be|have been)|it (was|is) (actually|really)|it's (actually|really)|(I|he|she) (actually|really) (got|rolled)"
  not: ["[no|sorry] ~ not|it's not|it wasn't|it was not ~ [a|an|the]"]
  but: ["[but]"]
# For typed lines in another order than the carriers allow.
words:
  particles: complete sure yet any side mine already again actual of course then now just really very right over out up down here there one ones it this that him her them to for from with some going gonna will been standing
  people: Mummy Mommy Mum Mom Mama Daddy Dad Papa Granny Grandma Grandpa
  pronouns: everyone everybody anyone anybody someone somebody nobody all both we you he she they I it who nothing everything
  articles: a an the
  endings: s ing es
  correcting: sorry oops whoops actually meant mean
  denying: "no not never don't doesn't didn't isn't wasn't haven't hasn't can't won't nothing none nope nah"
  # A guess is never played unasked, and nor is a wish with a denial: "I don't want to draw".
  guessing: reckon bet hope hopefully probably maybe perhaps might yesterday
  wanting: want wanna
  asking: is are was were do does did has have who what where which
# A line with one of these gets no hint, and is no name.
talk: >
  not never don't doesn't didn't isn't wasn't can't won't no nobody nothing none who what where when why how which
  want wants wish hope need needs like love hate if because more too another some any many much every each you your yours me
  minute minutes second seconds moment hour hours day days time times year years o'clock old at of in to for from about
  please give pass put sit come go eat drink watch careful mind leave let stop hurry be is are am was were do does did can it
  biscuit biscuits cookie cookies sweet sweets juice milk water cup plate spoon shoes socks hand hands light car bed dinner
  hungry thirsty tired bored hello hi bye good bad nice lovely favourite favorite big little well done thanks thank
