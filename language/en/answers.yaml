# The words around a value of any entity.

# Besides the shared ones. In other languages this is a word.
hesitations: [um]

# Before and after an answer, which still counts as the whole answer.
lead_ins: [it's, it is, its, that's, that is, that would be, it would be, it was, just, about, around, maybe, probably,
  make it, make that, let's say, say, i think, well, so, oh, ok, okay, yes, yeah, sure, the, on, on the, at, for]
thanks: [please, thanks, thank you, i think, i guess, maybe, then]

# Before a value that is not meant.
denials: [not, not on, not the, not at, not my, not a, instead of, instead of the, rather than, other than, apart from,
  except, except for, except on, anything but, any day but, any time but, anytime but, can't do, can't make, can't on, cannot do, cannot make,
  don't want, don't want a, don't want the, dont want, dont want a, dont want the, do not want, do not want a, do not want the]
# Before something that is to be left out.
absent: ["no", without, without any, without the, hold the]
# After a day or a time that is ruled out.
unsuitable: [doesn't work, doesnt work, does not work, won't work, wont work, will not work, doesn't suit, does not suit,
  is no good, isn't good, is not good, isn't possible, is not possible, is impossible, is too late, is too early, is too soon]
# Before a number that is not itself the one meant.
inexact: [few, several, twice, half of, half of the, third of, quarter of, "% of", percent of]
# Between a wrong value and the right one.
corrections: [no, sorry, i mean, i meant, actually, wait, or rather, make that, make it, scratch that, correction, oops]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [the, that, one, option, choice, slot, time, date, day, appointment, of, those, them, these, of the two, i, i'll, ill, i'd, id, we, we'll,
    will, would, can, could, may, let's, lets, me, us, it, it's, that's, is, be, like, want, take, have, do, go, with, for, in, on, at, to, prefer, rather,
    pick, choose, book, give, put, down, make, suits, suit, works, work, sounds, fine, good, great, perfect, best, better, you, said, mentioned,
    offered, got, available, possible, very, just, reckon, definitely, cheers, actually, how about, what about, whichever, whatever]
  vague: [something, anything, sometime, any]
  none: [neither, none]
  any: [either, any of, those, these, them]
  numbered: [option, number, choice]
  lowest: [earlier, earliest, early, sooner, soonest, as soon as possible, asap, cheaper, cheapest, lower, lowest, smaller, smallest]
  highest: [later, latest, late, higher, highest, larger, largest, bigger, biggest]
  middle: [middle]
  from_end: {1: [last, latter, final], 2: [second last, second to last, next to last, last but one, penultimate]}
