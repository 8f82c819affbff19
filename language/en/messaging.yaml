# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

# A message opts out if it is made of these and of padding, and of nothing else.
stop: [stop, stop all, stopall, unsubscribe, opt out, optout, opt me out, remove me, remove my number, delete my number, take me off,
  take my number off, leave me alone, no more texts, no more messages, no more sms, quit texting, quit messaging, dont text, do not text,
  never text, dont message, do not message, never message, dont contact, do not contact, never contact, dont send me any more,
  do not send me any more, dont want texts, dont want these, dont want your texts, dont want your messages, dont want any more texts,
  dont want any more messages, do not want texts, do not want these, do not want your texts, do not want your messages,
  do not want any more texts, do not want any more messages, dont want to receive, do not want to receive, no longer want to receive,
  no longer wish to receive, want to unsubscribe, want to opt out, would like to unsubscribe, would like to opt out]
padding: [please, pls, plz, just, i, me, this number, my number, texting, messaging, contacting, sending, sending me, send me, texts,
  text messages, messages, sms, these, those, your, all, the, any, any more, anymore, more, again, ever, now, from you, from your list,
  from this list, your list, this list, on whatsapp, and, thanks, thank you]

# Whole messages that take an opt-out back.
start: [start, unstop, subscribe, resubscribe, opt in, optin]

# In the line before a quote: "On Monday, Ann wrote:".
wrote: [wrote, writes, said]

# The labels with which a mail program introduces the message that is answered: this one, and then some of the others.
from: [from]
headers: [sent, date, to, cc, bcc, subject, reply-to, importance, attachments]

# Titles above that message, and above one that is passed on.
original: [original message, reply message, reply above this line]
forwarded: [forwarded message, begin forwarded message, forwarded by]

# Lines before the name of the writer, and the start of the line that a phone adds.
closings: [regards, best regards, kind regards, warm regards, with kind regards, with best regards, best wishes, best, all the best,
  sincerely, yours sincerely, sincerely yours, yours faithfully, yours truly, cheers, thanks, thank you, many thanks, thanks again,
  thanks and regards, thanks regards, thanks in advance, br, rgds]
sent_from: [sent from my, sent from outlook, sent from mail for, sent from yahoo mail, sent with proton mail, sent via, get outlook for]

# A paragraph with three of these is a company's notice.
legal: [confidential, confidentiality, privileged, intended recipient, intended only, intended solely, addressee, in error, notify the sender,
  prohibited, unauthorized, unauthorised, disclosure, dissemination, disclaimer, any attachments, viruses, liability, registered office,
  registered in, this e-mail, this email, this message, this communication]

# A line with one of these and a number stays with the message, even in a signature.
references: [order, account, customer number, customer no, customer id, invoice, booking, reference, ref, ticket, case, policy, claim, member,
  membership, tracking, serial]

# The subject of an automatic reply, up to its colon.
absent: [automatic reply, auto reply, autoreply, auto response, autoresponse, out of office, out of office autoreply,
  out of the office, undeliverable, mail delivery failed, returned mail]
