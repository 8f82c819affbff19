# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [a, an, the, i, me, my, mine, we, us, our, you, your, it, its, this, that, these, those, there, s, am, is, are, was, were, be,
  been, do, does, did, have, has, had, can, could, would, will, should, may, to, of, for, at, in, with, and, or, so, what, how, please,
  just, like, want, need, some, any, hi, hello, hey, um, uh]
# These are dropped from the start of a request.
openers: [hi, hello, hey, um, uh, er, erm, oh, well, so, sir, madam]

# A form that is listed without its apostrophe matches with it too.
contractions: {cant: can not, cannot: can not, wont: will not, shant: shall not, aint: is not, im: i am, ive: i have, youre: you are,
  lets: let us, wanna: want to, gonna: going to, it's: it is, dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not,
  wasnt: was not, werent: were not, hasnt: has not, havent: have not, hadnt: had not, couldnt: could not, shouldnt: should not,
  wouldnt: would not, mustnt: must not, neednt: need not, whats: what is, wheres: where is, whens: when is, whos: who is, hows: how is,
  thats: that is, theres: there is, heres: here is, hes: he is, shes: she is}
contracted_endings: {re: are, ve: have, ll: will, d: would}

# What callers say to any agent. These are rivals of every intent, so that a request's first words alone make no match.
# Frames are how requests begin. Each line of small talk is one subject, and is left out of an agent that has an intent on it.
frames: [can i, can i get a, can you, could i, what is my, what is the, what are your, how do i, how much is a, how many,
  i want to, i would like to, i need to, i have a, where is the, when is the, do you have, tell me]
small_talk:
  - [hello, hi, hey there, good morning, good evening, how are you, what is up, how is it going]
  - [goodbye, bye, see you later, have a nice day]
  - [thanks, thank you very much, i appreciate it]
  - ["yes", okay, sure, that is right]
  - ["no", nothing, that is wrong]
  - [who are you, what is your name, are you a robot, are you a real person, who made you, how old are you]
  - [help, what can you do, i have a question]
  - [tell me a joke, jokes, say something funny]
  - [tell me a story, sing me a song]
  - [what is the weather like, weather forecast, will it rain tomorrow]
  - [what time is it, what day is it today]
  - [i love you, you are stupid, test, why]

# These make a question of any subject, so a search of documents leaves them out. Accents do not count.
question_words: [a, an, the, i, im, me, my, we, us, our, you, your, it, its, this, that, these, those, there, is, am, are, was, were, be,
  been, being, do, does, did, have, has, had, can, could, would, will, should, may, might, to, of, for, at, in, on, by, from, with, about,
  as, and, or, if, so, what, whats, which, who, whom, whose, when, where, why, how, many, much, please, tell, know, like, want, need, any,
  some, get, hi, hello, thanks, um, uh]
