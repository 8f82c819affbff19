# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [стоп, відписатися, не пишіть мені]
padding: [будь ласка, більше, дякую]
start: [старт]

wrote: [написав, написала, пише]
from: [від]
headers: [надіслано, дата, кому, тема]
original: [вихідне повідомлення]
forwarded: [переслане повідомлення]
closings: [з повагою, дякую]
sent_from: [надіслано з iphone, надіслано з мого]
absent: [автоматична відповідь]
