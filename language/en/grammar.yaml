# The small words that give a sentence its shape. Write them without apostrophes.
fillers: [um, uh, er, erm, hmm, oh, ah, ok, okay, well, so, sorry, please, thanks, thank you, just, hi, hello, hey, actually, "no", "yes", yeah, now]
courtesies: [thank, you, very, much, that, thats, is, it, its, all, fine, good, great, right, correct, im, i, am, we, are, think, be, would, will, do,
  for, today, else, nothing, everything, the, a, an, "on", at, in, my, bye, goodbye, cheers, there, really]
thanks: [please, thanks, thank you]
articles: [the, a, an, my, our, your, this]
common: [the, i, my, you, is, are, to, and, of, what, how, can, want, need, would, like, please, have, with, for, hello, it, this, where, when]

questions: [what, whats, when, where, wheres, which, who, why, how, are you, are there, do you, does, is there, is the, is it, will you,
  can you tell, could you tell, by the way, before that]
changes_of_mind: [actually, instead, forget, never mind, no i, rather]
corrections: ["no", nope, not, actually, sorry, wait, oops, i mean, i meant, i said, make it, make that, change, can you make, can we make,
  could you make, lets make, on second thought, on second thoughts]
declines: [neither, neither of those, neither one, none, none of those, none of them, nothing, nothing else, thats all, thats it, that is all, thats everything]
alternatives: [or]
day_parts: [am, pm, m, morning, afternoon, evening, noon, midnight]
roles:
  from: [from, origin, source, departure]
  to: [to, destination, target, arrival]
  until: [until]

joins: [and, but, also, then, plus, as well as, and also, and then, after that, however, so]
restarts: [i just, i only, i want, i need, i would like, id like, can you, could you, can i, could i, just tell me, how about, what about,
  what time do, what time are, when are you, when do you, how much do i, how much is, whats my, what is my, what are your, where are you]
topics: [because, about, regarding, concerning, to discuss, who, while, or]

negations: [not, never, no longer, no way, no position, no money to, no good, nobody, no one, already,
  cant, cannot, couldnt, dont, doesnt, didnt, havent, hasnt, hadnt, isnt, wasnt, arent, werent, wont, wouldnt, shouldnt, aint, unable]
refusals: [dont want, do not want, dont wanna, dont need, do not need, didnt ask for, dont wish to, do not wish to, no need, not going to, not trying to,
  not looking to, not calling to, not calling about, not here to, not asking, not interested in, rather not, refuse to, i wont, i will not,
  cant afford, cannot afford, can not afford, please dont, please do not, not ready to]
helpers: [the money to, have the money to, got the money to, have enough to, have enough money to, got enough to, in a position,
  to, be, been, being, able, want, wanna, need, make a, make the, make my, make this, going, even, really, actually, yet, ever, longer, quite, seem, possibly, currently,
  i can, i could, im, said i, say i, think i, think i can, think ill, think ive, has, you, me, it, any, like, way, intention, of, for, about]
troubles: [trouble, forgot, forgotten, problem, problems, issue, issues, difficulty, failed, fails, error, struggling, locked out]
absences: [there is no, theres no, there isnt a, there isnt any, not a, not an, not any, isnt a, isnt an, have no, dont have a, dont have an, dont have any]
faults: [leak, smell, emergency, fault, problem, issue, fire, flood, outage, cut, error, accident, damage, fraud, complaint]
undoing: [cancel, close, stop, end, leave, unsubscribe, remove, delete, return, terminate, quit, opt out]
reversals: [un, de]
same_actions:
  - [pay, paid, payment, settle]
  - [lose, lost, misplace, mislaid]
  - [steal, stole, stolen, nicked]
  - [cancel, terminate, close, end]
  - [book, reserve, reservation, schedule, arrange]
  - [block, freeze, frozen, lock, suspend]
  - [change, update, alter, amend]
  - [transfer, send, sent]
  - [buy, bought, order, purchase]

inabilities: [cant, cannot, can not, couldnt, could not, unable, not able]
subjects: [i, im, ive, my, we, weve, it, its, the, this, that, there, theres, you, they, he, she, someone, yesterday, last]
wishes: [want, wanna, need, like, wish, please, must, have to, should, looking to, trying to, hoping to, calling to, wondering, can i, can you, could you]
