# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.

written: {"yes": "yes", "no": "no"}

# A soft answer has other uses too, so it counts only as a clause of its own. A negation turns the yes after it into a no.
phrases:
  firm_yes: [yes, yeah, yep, yup, yea, yah, aye, affirmative, uh huh, mm hmm, mm hm, um hum, mhm, mhmm, mmhmm, go ahead, go for it,
    sounds good, sounds great, sounds right, that's right, that is right, that's correct, that is correct, you got it, you bet, 👍, 👌]
  soft_yes: [y, ya, sure, sure thing, for sure, ok, okay, k, alright, all right, right, correct, exactly, absolutely, definitely, certainly,
    of course, indeed, fine, good, great, perfect, true, agree, agreed, i agree, confirm, confirmed, i confirm, please, please do, do it,
    i do, i am, i did, i have, i would, i will, it is, it was, that's it, that's me, that's the one, that works, works for me, why not,
    no problem, no worries, i think so, i believe so, i guess so, let's do it, let's do that, i'd like that, i'd love to, spot on, proceed,
    i would like that, go on, go on then, carry on, continue, that'll do, lovely]
  firm_no: [no, nope, nah, naw, negative, uh uh, no way, not really, not at all, not quite, not yet, not now, not right now, not today,
    not at the moment, not this time, no need, i don't want that, absolutely not, definitely not, certainly not, of course not,
    i don't think so, i do not think so, i'd rather not, rather not, i'm afraid not, afraid not, i think not, i guess not, probably not,
    maybe not, incorrect, 👎]
  soft_no: [n, wrong, false, never, disagree, i disagree, don't, do not, please don't, please do not, don't do it, don't do that, i don't,
    i do not, i didn't, i did not, i haven't, i have not, i won't, i wouldn't, i'm not, i am not, it isn't, it is not, it's not, it wasn't,
    that's not it, that's not me, that's all, that is all, nothing else]
  unsure: [not really sure, not quite sure,
    i don't know, i do not know, don't know, dunno, not sure, i'm not sure, i am not sure, no idea, i have no idea, no clue, maybe,
    perhaps, yes or no, no one]
  negation: [not, isn't, that isn't, that's not, that is not, i don't want to]
  padding: [well, oh, so, actually, sorry, that's, that is, it's, that'd be, that would be, that'll be, i said, i think, very, quite,
    thanks, thank you]

# After a yes that has a condition.
buts: [but, except, although, wait, hold on, hang on, unless, only if, as long as, so long as, provided, if it's, if it is, if there's,
  if there is]
# Before a yes that is only spoken of.
disowning: [can't say, cannot say, won't say, didn't say, didnt say, not say, not saying, never said, haven't said, not said, if i say,
  before i say]
# A soft yes before a question only takes the turn: "right, so what does it cost?"
questions: [what, what's, how, why, when, where, who, which]
connectives: [so, and]
# "Yes, I have no questions" and "yes, that's all" both agree.
determiners: [no]
closings: [that's all, that is all, nothing else]
# Soft yeses that another answer may follow at once; that count whatever follows; and that ask when a question mark follows.
openers: [ok, okay, alright]
emphatic: [sure]
tags: [right, correct]
# "Not quite right" is a no, and "not really sure" is unsure. "Wrong" negates nothing after it.
intensifiers: [quite, really, exactly]
sure: [sure]
verdicts: [wrong, false]
