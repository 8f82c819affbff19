# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [στοπ, δεν θέλω άλλα μηνύματα]
padding: [παρακαλώ, ευχαριστώ]

wrote: [έγραψε]
from: [από]
headers: [στάλθηκε, ημερομηνία, προς, θέμα]
original: [αρχικό μήνυμα]
forwarded: [προωθημένο μήνυμα]
closings: [με εκτίμηση, ευχαριστώ]
sent_from: [στάλθηκε από το]
absent: [αυτόματη απάντηση]
