# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [संदेश बंद करें, मैसेज बंद करो, मैसेज मत भेजो, संदेश न भेजें]
padding: [कृपया, मुझे, धन्यवाद]

wrote: [ने लिखा]
from: [प्रेषक]
headers: [भेजा गया, दिनांक, प्रति, विषय]
original: [मूल संदेश]
forwarded: [अग्रेषित संदेश]
closings: [सादर, धन्यवाद]
sent_from: [मेरे iphone से भेजा गया]
absent: [स्वचालित उत्तर]
