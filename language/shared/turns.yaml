# Turn-taking, in every language.

# Sounds of thinking.
fillers: [uh, uhh, um, umm, uhm, er, erm, ah, eh, hm, hmm, mm, mmm]
# What a listener says. A language's own list replaces this one.
backchannels: [ok, okay, mhm, aha]
