# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [dezabonare, nu mai vreau mesaje, nu îmi mai trimiteți mesaje]
padding: [vă rog, mulțumesc]

wrote: [a scris]
from: [de la]
headers: [trimis, data, către, subiect]
original: [mesaj original]
forwarded: [mesaj redirecționat]
closings: [cu stimă, cu respect, mulțumesc]
sent_from: [trimis de pe]
absent: [răspuns automat]
