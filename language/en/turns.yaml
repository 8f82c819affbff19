# Whether a caller has finished, and whether one who speaks over the agent wants to. Words are in lower case.

# What a listener says, in up to three words.
backchannels: [uh huh, mm hmm, mm hm, um hum, mhm, mhmm, mmhmm, aha, huh, oh, ooh, wow, ok, okay, kay, right, alright, all right, sure,
  yeah, yea, yep, yup, yes, i see, i know, i understand, understood, got it, gotcha, go on, go ahead, of course, good, great, fine, cool,
  nice, perfect, lovely, excellent, exactly, true, indeed, thanks, thank you, makes sense, that makes sense, sounds good, very good,
  fair enough, that's right, that's fine, that's good, that's great]

# A sentence cannot end on a dangling word, and seldom ends on a loose one.
dangling: [a, an, the, my, your, our, their, its, every, and, or, but, because, cause, if, unless, whether, although, than, i, i'm, i'd,
  i've, i'll, we're, we'd, we've, we'll, you're, they're, he's, she's, it's, that's, there's, what's, let's, very, really, quite, plus,
  versus, per, gonna, wanna, dot, dash, hyphen, slash, underscore]
loose: [his, some, any, another, each, few, such, just, also, maybe, about, around, until, since, while, when, where, which, we, they, he,
  she, need, want, wanted, said, called, named, like, double, triple, well, actually, basically, so]

# In a question of the agent's, these ask for a new request, so more will follow a yes.
invitations: [anything, else, help]
# Yes does not answer a question that has one of these.
question_words: [what, what's, who, who's, whom, whose, which, where, where's, when, why, how, how's]

# A preposition may end a sentence that has a question word. A particle may also end a phrasal verb: "log in", "turn it on".
prepositions: [of, with, to, for, from, at, by, into, onto, without, between, towards, via, as]
particles: [in, on]
phrasal_verbs: [it, them, me, back, log, logged, logging, sign, signed, signing, check, checked, come, go, going, carry, hold, hang,
  move, turn, turned, switch, switched]

# An auxiliary ends "yes it is", but not "my number is". "Could you" only begins a request.
auxiliaries: [is, are, was, were, am, be, have, has, had, do, does, did, can, could, will, would, should, may, might, must]
subjects: [i, you, he, she, it, we, they, that, this, there]
short_answers: [yes, yeah, yep, no, sure, think, guess, so]
you: [you]

# Two words that can end any sentence; that can end a long one; and that seldom end one.
final_pairs: [think so, guess so, hope so, suppose so, believe so, do so, not so, as well]
tag_pairs: [do i, am i, did i, have i, can i]
loose_pairs: [give me, tell me, send me, get me]
# "With a little" has more to come.
quantities: [bit, lot, lots, little, couple, kind, sort]
additions: [with, and]

# "Hello, this is Ann Lee" leads up to a request.
greetings: [hi, hello, hey, good]
introductions: [my name is, this is]

# Numbers are read out in threes, so three or six digits seldom end one.
digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine]
