# Letters, codes and email addresses. These are read in every language, also one that has no folder,
# and callers everywhere spell in English. A language's own file adds to these lists.

alphabet: {A: [alpha, alfa], B: bravo, C: charlie, D: delta, E: echo, F: foxtrot, G: golf, H: hotel, I: india, J: [juliet, juliett],
  K: kilo, L: lima, M: mike, N: november, O: oscar, P: papa, Q: quebec, R: romeo, S: sierra, T: tango, U: uniform, V: victor,
  W: [whiskey, whisky], X: [x-ray, xray], Y: yankee, Z: zulu}
letter_names: {A: ay, B: bee, C: cee, D: dee, F: eff, G: gee, H: [aitch, haitch], J: jay, K: kay, L: ell, P: pee, Q: [cue, queue],
  S: ess, T: tee, V: vee, W: [double u, double you], Z: [zed, zee]}

# These are everyday words too, so they count only inside a code or where its pattern needs them.
letter_sounds: {B: be, C: [see, sea], H: age, I: eye, M: am, N: and, P: pea, R: [are, or], T: tea, U: you, X: ex, Y: why}
pattern_only: [or, am]
links: [and]
word_letters: [a, i]

# "B as in Bob". A recogniser may write the "for" as 4.
as_in: [as in, as, for, 4, like, like in, is for, de]
clear_as_in: [as in, like in]
as: [as]

# Words of up to three letters would otherwise be taken for a part of a code.
short_words: [is, it, its, my, me, the, and, or, of, on, in, at, to, too, for, no, not, yes, so, ok, um, uh, er, erm, am, an, as, be, by, do,
  go, he, hi, hey, if, up, us, we, was, are, you, but, can, has, had, get, got, see, why, how, who, now, new, our, out, all, any, her, his, id, ref,
  el, la, es, mi, de, le, est, mon, der, die, das, ist]
never_letters: [ok, id, is]

# Before a code that was not asked for.
code_cues: [is, it's, its, ":", code, postcode, reference]

# In a list's value, "A&E" is "a and e".
symbols: {and: "&", plus: "+"}

email:
  at: ["@", at, at sign, at symbol, at the rate, at the rate of, arroba]
  marks:
    ".": [dot, period, full stop, point, punto, punkt]
    "_": [underscore, under score]
    "-": [dash, hyphen, minus]
    "+": [plus]
  # These come before an address, and are no part of it.
  before: [is, it's, its, that's, be, to, at, email, e-mail, mail, address, my, me, use, it, on, yes, yeah, sure, ok, okay, so, well, the,
    no, sorry, and, or, not, um, uh, er, look, looking, looked, online, account, website, site, us, you]
  # A spoken address that was not asked for counts only shortly after one of these.
  cues: [email, mail, address]

# What a recogniser confuses. Each group of consonants sounds alike within a word, and each group of characters when it is spelled out.
sounds:
  vowels: aeiouy
  consonants: [bp, dt, gk, fv, bv, mn, sz, lr, gj]
  characters: [bcdegptvz, mn, fsx]
