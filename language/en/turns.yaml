# Whether a caller has finished, and whether one who speaks over the agent wants to. Words are in lower case.

# The fillers that show, inside a turn, that the caller is searching for words.
hesitations: [um, umm, uhm, uh, uhh, er, erm]
# What a listener says, in up to three words.
backchannels: [uh huh, mm hmm, mm hm, um hum, mhm, mhmm, mmhmm, aha, huh, oh, ooh, wow, ok, okay, kay, right, alright, all right, sure,
  yeah, yea, yep, yup, yes, i see, i know, i understand, understood, got it, gotcha, go on, go ahead, of course, good, great, fine, cool,
  nice, perfect, lovely, excellent, exactly, true, indeed, thanks, thank you, makes sense, that makes sense, sounds good, very good,
  fair enough, that's right, that's fine, that's good, that's great, absolutely, correct, oh really, no problem]
# No listener says these, whatever surrounds them. Other words are judged by the reactions in replies.yaml.
objections: [stop, wait, but, cancel, wrong, sorry, operator, agent, repeat, instead, enough, "false", hello, hey, bye, goodbye]

# A sentence cannot end on a dangling word, and seldom ends on a loose one.
dangling: [a, an, the, my, your, our, their, its, every, and, or, but, because, cause, if, unless, whether, although, than, i, i'm, i'd,
  i've, i'll, we're, we'd, we've, we'll, you're, they're, he's, she's, it's, that's, there's, what's, let's, very, plus,
  versus, per, gonna, wanna, dot, dash, hyphen, slash, underscore]
loose: [his, some, any, another, each, few, such, just, also, until, since, while, when, where, which, we, they, he, she, double, triple,
  well, actually, basically, really, quite, so]

# In a question of the agent's, these ask for a new request, so more will follow a yes.
invitations: [anything, else, help]
# Yes does not answer a question that has one of these.
question_words: [what, what's, who, who's, whom, whose, which, where, where's, when, why, how, how's]

# A preposition or one of these verbs ends a sentence only if its object came earlier. A particle also ends a phrasal verb.
prepositions: [of, with, to, for, from, at, by, into, onto, without, between, towards, via, as]
transitives: [need, want, wanted, called, named, like, about]
particles: [in, "on", around]
phrasal_verbs: [it, them, me, you, back, log, logged, logging, sign, signed, signing, check, checked, come, came, coming, go, going, gone,
  went, carry, hold, hang, move]
separable_verbs: [turn, turned, turning, switch, switched, put, plug, plugged, flip]

# The object comes earlier as a question word, "what is it for", or before a relative clause, "the card I asked for".
objects: [what, what's, whats, who, who's, whom, whose, which, where, where's, whatever, how much, how many, how long, how old]
persons: [i, you, we, they, he, she]
relatives: [that, than, anything, something, everything, thing, things, all]
determiners: [a, an, the, that, another, any, some, every, those, these, my, your, our, his, her, their]
possessives: [my, your, our, his, her, their]
partitives: [of]
beneficiaries: [for, just]
participles: [ed]
conditions: [if, unless, whether]
conjunctions: [and, but, or, so, because, if, unless, then]

# An auxiliary ends "yes it is", but not "my number is". "Could you" only begins a request.
auxiliaries: [is, are, was, were, am, be, been, have, has, had, do, does, did, can, could, will, would, should, may, might, must]
copulas: [is, are, was, were, am, be, been, what's]
# With no subject before them, these are other words: "ten am", "the first of May".
homonyms: [am, may]
modals: [can, could, will, would, should, may, might, must]
# "Please do" and "I didn't do" have their verb.
pro_verbs: [do]
before_verbs: [please, to, not, didn't, don't, can't, won't, will, would, can, that'll, never]
infinitives: [to]
subjects: [i, you, he, she, it, we, they, that, this, there]
short_answers: ["yes", yeah, yep, "no", sure, think, guess, so, course]
you: [you]
# These leave a sentence as finished as it was.
adverbs: [really, quite, actually, basically, also, maybe, probably, already, still, currently, certainly, definitely, well]

# Two words that can end any sentence; that can end a long one; that seldom end one; and that fill a pause.
final_pairs: [think so, guess so, hope so, suppose so, believe so, do so, done so, say so, not so, or so, if so, as well, very well,
  so well, i'm well, now on, later on, near by, close by, a while, if any, to another, as such]
tag_pairs: [do i, am i, did i, have i, can i, don't i]
loose_pairs: [give me, tell me, send me, get me, i said, he said, she said, they said, it said, want to, like to, need to, have to, trying to, able to]
asides: [you know, i mean]
# "With a little" has more to come.
quantities: [bit, lot, lots, little, couple, kind, sort]
additions: [with, and]

# "Hello, this is Ann Lee" leads up to a request.
greetings: [hi, hello, hey, good]
introductions: [my name is, this is]

# Numbers are read out in threes, so three or six digits seldom end one.
digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine]
number_leads: [is, it's, number, code]
