# The words around a person's name. There is no list of names.

# Before a name, however it is written.
cues: [name is, name's, my names, my name, the name of, under the name, surname is, "name:", go by, known as, i'm called]
titles: [mr, mr., mister, mrs, mrs., missus, ms, ms., dr, dr.]
# Before a name that has a capital, or that was asked for. After a weak cue, one word in lower case is no name: "I'm busy".
capital_cues: [this is, i'm, im, i am, it's, it is, call me, under, speaking to, speak to, speak with, talk to, ask for,
  name, name of, surname, miss, doctor]
weak_cues: [i'm, im, am]
not_before: [that's]
# After a name that has a capital.
after: [is my name, is the name, is my first name, is my last name, is my family name, is my surname, speaking]
after_full: [here]

spelled: [spelled, spelt, that's]
particles: [van, von, de, der, la, del, da, di, bin, al, o]
prefixes: {"O'": o}

# These are never part of a name.
not_names: [a, an, the, i, i'm, im, i'd, i'll, i've, me, my, mine, myself, you, your, you're, he, she, it, it's, its, we, we're, our, us,
  they, his, her, their, this, that, that's, these, there, here, what, what's, who, why, how, when, where, which, is, am, are, was, were,
  be, been, do, does, did, don't, dont, didn't, doesn't, isn't, can, can't, cannot, could, would, should, won't, have, has, had, and, or,
  but, if, so, because, of, to, for, from, with, at, in, on, by, as, about, under, not, no, nope, yes, yeah, yep, ok, okay, sure, well, oh,
  um, uh, er, erm, hmm, hi, hello, hey, bye, goodbye, please, thanks, thank, sorry, pardon, excuse, name, names, name's, first, last,
  surname, spelled, spelt, speaking, calling, call, want, need, like, know, think, get, give, tell, say, said, speak, talk, go, going, wait,
  hold, hang, stop, cancel, repeat, again, start, change, check, pay, book, help, agent, operator, person, human, miss, doctor,
  representative, someone, somebody, anyone, nobody, nothing, none, never, just, only, also, very, really, actually, maybe, probably, wrong,
  correct, incorrect, misspelled, missing, changed, account, card, number, booking, reservation, table, order, appointment, balance,
  customer, service, menu, moment, minute, now, today, tonight, tomorrow, yesterday, morning, afternoon, evening, monday, tuesday,
  wednesday, thursday, friday, saturday, sunday, january, february, july, september, october, november, december, one, two, three, four,
  five, six, seven, eight, nine, ten, all, any, some, too, then, up, out, pm, ah, alright, damn, fuck, fucking, shit, idiot, stupid, crazy,
  silly, ridiculous, private]
