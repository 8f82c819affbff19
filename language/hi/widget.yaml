# What the chat and call widget itself shows. Written by a language model.
labels:
  title: क्या हम मदद करें?
  open: चैट खोलें
  close: चैट छोटी करें
  unread: नए संदेश
  conversation: बातचीत
  message: संदेश लिखें
  send: भेजें
  sending: भेजा जा रहा है…
  failed: नहीं भेजा गया
  too_long: संदेश में 2,000 अक्षर तक हो सकते हैं।
  you: आप
  agent: एआई सहायक
  operator: प्रतिनिधि
  typing: लिख रहे हैं
  helpful: उपयोगी
  unhelpful: उपयोगी नहीं
  connecting: कनेक्ट हो रहा है…
  reconnecting: फिर से कनेक्ट हो रहा है…
  unavailable: चैट अभी उपलब्ध नहीं है।
  retry: फिर कोशिश करें
  waiting: प्रतिनिधि की प्रतीक्षा
  position: कतार में आपका नंबर ${position} है।
  elsewhere: यह चैट दूसरे टैब में खुली है।
  here: यहाँ जारी रखें
  really_end: यह चैट समाप्त करें?
  "yes": हाँ, समाप्त करें
  "no": नहीं
  ended: यह चैट समाप्त हो गई है।
  end: चैट समाप्त करें
  again: नई चैट शुरू करें
  form_sent: फ़ॉर्म भेजा गया
  next_page: आगे
  previous_page: पीछे
  call: हमें कॉल करें
  connected: कॉल जारी है
  on_hold: होल्ड पर
  hang_up: कॉल काटें
  mute: म्यूट
  keypad: कीपैड
  captions: कैप्शन
  call_ended: कॉल समाप्त
  back: चैट पर लौटें
  call_failed: कॉल कनेक्ट नहीं हो सकी।
  no_microphone: इस साइट को माइक्रोफ़ोन की अनुमति दें, फिर दोबारा कोशिश करें।
  attach: फ़ाइल जोड़ें
  file_too_large: फ़ाइल अधिकतम 10 MB की हो सकती है।
  file_type: तस्वीर, दस्तावेज़, ऑडियो या वीडियो भेजें।
  too_many_files: और फ़ाइलें नहीं भेजी जा सकतीं।
