# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [ei enää viestejä, älä lähetä viestejä, älkää lähettäkö viestejä]
padding: [kiitos, enää]

wrote: [kirjoitti]
from: [lähettäjä]
headers: [lähetetty, päiväys, vastaanottaja, aihe, kopio]
original: [alkuperäinen viesti]
forwarded: [välitetty viesti]
closings: [ystävällisin terveisin, terveisin, kiitos]
sent_from: [lähetetty iphonesta]
absent: [automaattinen vastaus]
