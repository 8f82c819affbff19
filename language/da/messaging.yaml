# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [afmeld, ikke flere beskeder]
padding: [tak, mig, venligst]

wrote: [skrev]
from: [fra]
headers: [sendt, dato, til, emne]
original: [oprindelig meddelelse]
forwarded: [videresendt meddelelse, videresendt besked]
closings: [med venlig hilsen, venlig hilsen, mvh, tak]
sent_from: [sendt fra min]
absent: [autosvar, automatisk svar]
