# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [הסר, הסרה, תפסיקו לשלוח הודעות]
padding: [בבקשה, אותי, תודה]

wrote: [כתב, כתבה, מאת]
from: [מאת]
headers: [נשלח, תאריך, אל, נושא]
original: [הודעה מקורית]
forwarded: [הודעה שהועברה]
closings: [בברכה, תודה]
sent_from: [נשלח מה]
absent: [תשובה אוטומטית]
