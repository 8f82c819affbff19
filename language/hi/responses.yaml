# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: नमस्ते। बताइए, आपकी क्या सहायता करें?
  fallback: माफ़ कीजिए, बात समझ में नहीं आई। कृपया दूसरे शब्दों में कहिए।
  partial_match: क्या आपका मतलब ${choices} है?
  error: माफ़ कीजिए, हमारी ओर से कुछ गड़बड़ हुई।
  feedback: आपकी राय के लिए धन्यवाद।
  goodbye: धन्यवाद। आपका दिन शुभ हो।
  handover: आपको हमारे प्रतिनिधि से जोड़ा जा रहा है।
  no_target: माफ़ कीजिए, अभी कोई प्रतिनिधि उपलब्ध नहीं है। और क्या सहायता करें?
  handover_failed: माफ़ कीजिए, संपर्क नहीं हो सका। और क्या सहायता करें?
  no_input: माफ़ कीजिए, कुछ सुनाई नहीं दिया।
  no_input_end: आपकी आवाज़ नहीं आ रही, इसलिए कॉल समाप्त की जा रही है। आपका दिन शुभ हो।
  time_up: माफ़ कीजिए, कॉल की समय सीमा पूरी हो गई है। कृपया दोबारा कॉल करें। आपका दिन शुभ हो।
  apology: माफ़ कीजिए, तकनीकी समस्या आ रही है।
  comfort: ["कृपया एक क्षण रुकिए।", "प्रतीक्षा के लिए धन्यवाद।"]
  too_long: कृपया ${limit} अक्षरों से कम लिखें।
  use_keys: कृपया इसके लिए कीपैड का उपयोग करें।
  use_voice: कृपया बोलकर उत्तर दें।
  # Built-in intents.
  greeting: नमस्ते।
  how_can_i_help: बताइए, आपकी क्या सहायता करें?
  thanks: आपका स्वागत है।
  anything_else: क्या आपको कोई और सहायता चाहिए?
  cancelled: ठीक है, इसे रहने देते हैं। और क्या सहायता करें?
  nothing_to_cancel: ठीक है। बताइए, आपकी क्या सहायता करें?
  start_over: ठीक है। फिर से शुरू करते हैं।
  waiting: ज़रूर, आराम से।
  why: आपके अनुरोध के लिए यह ज़रूरी है।
  why_verify: आपकी पहचान और जानकारी की सुरक्षा के लिए यह ज़रूरी है।
  dont_know: कोई बात नहीं।
  cannot_do_without: माफ़ कीजिए, इसके बिना आगे बढ़ना संभव नहीं है।
  go_ahead: ज़रूर। आपको क्या जानना है?
  robot: मैं एक स्वचालित सहायक हूँ, इंसान नहीं।
  cannot_go_back: माफ़ कीजिए, वह चरण पूरा हो चुका है और बदला नहीं जा सकता।
  no_other_choice: माफ़ कीजिए, केवल यही विकल्प हैं।
  resume: अब पिछली बात पर लौटते हैं।
  # Forms.
  retry: माफ़ कीजिए, बात समझ में नहीं आई।
  retry_digits: कृपया ${length} अंक बताइए।
  go_on: और आगे?
  gave_up: माफ़ कीजिए, यह समझ में नहीं आ पा रहा।
  which: क्या आपका मतलब ${choices} है?
  read_back: आपने बताया ${value}। क्या यह सही है?
  updated: ठीक है, ${value}।
  what_to_change: आपको क्या बदलना है?
  yes_or_no: कृपया हाँ या नहीं में उत्तर दें।
  # Choices, buttons and lists.
  press_choice: "${choice} कहें, या ${key} दबाएँ।"
  say_choice: कृपया ${choices} कहें।
  choose: चुनें
  or: या
  "yes": हाँ
  "no": नहीं
  # Limits and queues.
  limit: माफ़ कीजिए, अभी और संदेशों का उत्तर देना संभव नहीं है।
  queue_waiting: हम जल्द ही आपसे बात करेंगे।
  queue_next: अगली बारी आपकी है।
  queue_position: कतार में आपका नंबर ${position} है।
  operator_lost: माफ़ कीजिए, प्रतिनिधि से संपर्क टूट गया। अगली बारी आपकी है।
  nobody_available: माफ़ कीजिए, अभी कोई प्रतिनिधि उपलब्ध नहीं है।
  queue_closed: "अभी हमारी सेवा बंद है। हम ${day} को ${time} बजे (${zone} समय) फिर उपलब्ध होंगे।"
  leave_contact: हमसे संपर्क के लिए अपना ईमेल या फ़ोन नंबर भेजें।
  offer_callback: वापस कॉल पाने के लिए 1 दबाएँ।
  enter_number: अपना फ़ोन नंबर डालें, फिर हैश दबाएँ।
  contact_taken: धन्यवाद। हम आपसे संपर्क करेंगे।
  contact_failed: माफ़ कीजिए, यह दर्ज नहीं हो सका।
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: यह कॉल रिकॉर्ड की जाएगी।
  recording_consent: रिकॉर्डिंग की अनुमति देने के लिए ${key} दबाएँ।
  # To a person whom a call is transferred to.
  accept_call: कॉल लेने के लिए ${key} दबाएँ।
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: नमस्ते, यह एक स्वचालित कॉल है।
  voicemail: खेद है कि आपसे बात नहीं हो सकी। धन्यवाद।
  screening: कृपया इस नंबर के धारक से मेरी बात कराइए।
  do_not_call: ठीक है। हम आपको दोबारा कॉल नहीं करेंगे।
  # The survey: in writing, on a call, and after a rating.
  survey: "जाने से पहले बताइए, आप कितने संतुष्ट रहे? 1 यानी बिल्कुल नहीं, 5 यानी बहुत।"
  survey_call: "जाने से पहले बताइए, आप कितने संतुष्ट रहे? 1 से 5 तक कोई अंक बोलें या दबाएँ। 1 यानी बिल्कुल नहीं, 5 यानी बहुत।"
  survey_thanks: "आपकी रेटिंग के लिए धन्यवाद। नमस्ते।"
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "अब आपको हमारे संदेश नहीं मिलेंगे। फिर से पाने के लिए START भेजें।"
  file_only: "आपका संदेश मिल गया है, लेकिन यहाँ केवल लिखा हुआ पाठ पढ़ा जा सकता है। कृपया लिखें कि आपको क्या चाहिए।"

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: माफ़ कीजिए, इसमें सहायता संभव नहीं है।
  off_topic: माफ़ कीजिए, इसमें सहायता संभव नहीं है। और क्या सहायता करें?
  no_source: माफ़ कीजिए, इस बारे में जानकारी नहीं है।
  confirm: "पुष्टि के लिए: ${details}। क्या आगे बढ़ें?"
  action_done: यह हो गया है।
  action_failed: यह पूरा नहीं हुआ, या इसकी पुष्टि नहीं हो सकी।
  already_done: यह एक बार पहले हो चुका है।
  # What a briefing calls a caller who withholds their number.
  unknown_number: अज्ञात नंबर
  # The labels of the summary that an operator gets.
  summary_reason: कारण
  summary_caller: ग्राहक
  summary_agent: सहायक
  summary_operator: प्रतिनिधि

# What a prompt calls the keys that are not digits.
keys: {"*": स्टार, "#": हैश}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [अलविदा, बाय, धन्यवाद, बस इतना ही]
