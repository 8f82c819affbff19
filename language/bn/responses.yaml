# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: হ্যালো। কীভাবে সাহায্য করতে পারি?
  fallback: দুঃখিত, বুঝতে পারিনি। অন্যভাবে বলবেন কি?
  partial_match: আপনি কি ${choices} বোঝাচ্ছেন?
  error: দুঃখিত, আমাদের দিকে একটি সমস্যা হয়েছে।
  feedback: মতামতের জন্য ধন্যবাদ।
  goodbye: ধন্যবাদ। ভালো থাকবেন।
  handover: আপনাকে একজন প্রতিনিধির সঙ্গে যুক্ত করছি।
  no_target: দুঃখিত, এখন কোনো প্রতিনিধি নেই। আর কীভাবে সাহায্য করতে পারি?
  handover_failed: দুঃখিত, সংযোগ দিতে পারিনি। আর কীভাবে সাহায্য করতে পারি?
  no_input: দুঃখিত, কিছু শুনতে পাইনি।
  no_input_end: আপনার কথা শোনা যাচ্ছে না, তাই কলটি শেষ করছি। ভালো থাকবেন।
  time_up: দুঃখিত, কলের সময়সীমা শেষ। আবার কল করুন। ভালো থাকবেন।
  apology: দুঃখিত, কারিগরি সমস্যা হচ্ছে।
  comfort: ["একটু অপেক্ষা করুন।", "অপেক্ষার জন্য ধন্যবাদ।"]
  too_long: অনুগ্রহ করে ${limit} অক্ষরের মধ্যে লিখুন।
  use_keys: এর জন্য কিপ্যাড ব্যবহার করুন।
  use_voice: অনুগ্রহ করে মুখে উত্তর দিন।
  # Built-in intents.
  greeting: হ্যালো।
  how_can_i_help: কীভাবে সাহায্য করতে পারি?
  thanks: আপনাকেও ধন্যবাদ।
  anything_else: আর কিছুতে সাহায্য করতে পারি?
  cancelled: ঠিক আছে, বাদ দিলাম। আর কীভাবে সাহায্য করতে পারি?
  nothing_to_cancel: ঠিক আছে। কীভাবে সাহায্য করতে পারি?
  start_over: ঠিক আছে। আবার শুরু করি।
  waiting: অবশ্যই, সময় নিন।
  why: আপনার অনুরোধের জন্য এটি দরকার।
  why_verify: আপনার পরিচয় যাচাই ও তথ্য সুরক্ষার জন্য এটি দরকার।
  dont_know: কোনো সমস্যা নেই।
  cannot_do_without: দুঃখিত, এটি ছাড়া এগোতে পারছি না।
  go_ahead: অবশ্যই। কী জানতে চান?
  robot: আমি স্বয়ংক্রিয় সহকারী, মানুষ নই।
  cannot_go_back: দুঃখিত, ওই ধাপ শেষ হয়েছে, আর বদলানো যাবে না।
  no_other_choice: দুঃখিত, আর কোনো বিকল্প নেই।
  resume: আগের কথায় ফিরে যাই।
  # Forms.
  retry: দুঃখিত, বুঝতে পারিনি।
  retry_digits: "${length} অঙ্কের সংখ্যা বলুন।"
  go_on: তারপর?
  gave_up: দুঃখিত, এটি বুঝতে পারছি না।
  which: আপনি কি ${choices} বোঝাচ্ছেন?
  read_back: আপনি বলেছেন ${value}। ঠিক আছে?
  updated: ঠিক আছে, ${value}।
  what_to_change: কী বদলাতে চান?
  yes_or_no: হ্যাঁ বা না বলুন।
  # Choices, buttons and lists.
  press_choice: "${choice} বলুন, অথবা ${key} চাপুন।"
  say_choice: আপনি ${choices} বলতে পারেন।
  choose: বেছে নিন
  or: অথবা
  "yes": হ্যাঁ
  "no": না
  # Limits and queues.
  limit: দুঃখিত, এখন আর বার্তার উত্তর দিতে পারছি না।
  queue_waiting: শীঘ্রই কেউ আপনার সঙ্গে কথা বলবেন।
  queue_next: এরপরই আপনার পালা।
  queue_position: সারিতে আপনার অবস্থান ${position}।
  operator_lost: দুঃখিত, প্রতিনিধির সঙ্গে সংযোগ কেটে গেছে। এরপরই আপনার পালা।
  nobody_available: দুঃখিত, এখন কোনো প্রতিনিধি নেই।
  queue_closed: "আমরা এখন বন্ধ আছি। আবার খুলব ${day} তারিখে, সময় ${time} (${zone} সময়)।"
  leave_contact: যোগাযোগ চাইলে আপনার ইমেইল বা ফোন নম্বর পাঠান।
  offer_callback: ফিরতি কল পেতে 1 চাপুন।
  enter_number: আপনার ফোন নম্বর দিয়ে হ্যাশ চাপুন।
  contact_taken: ধন্যবাদ। আমরা যোগাযোগ করব।
  contact_failed: দুঃখিত, এটি নিতে পারিনি।
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: এই কলটি রেকর্ড করা হবে।
  recording_consent: রেকর্ডের অনুমতি দিতে ${key} চাপুন।
  # To a person whom a call is transferred to.
  accept_call: কলটি ধরতে ${key} চাপুন।
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: নমস্কার, এটি একটি স্বয়ংক্রিয় কল।
  voicemail: দুঃখিত, আপনাকে পাওয়া গেল না। বিদায়।
  screening: অনুগ্রহ করে এই নম্বরের মালিকের সঙ্গে আমাকে সংযুক্ত করুন।
  do_not_call: বুঝেছি। আমরা আপনাকে আর কল করব না।
  # The survey: in writing, on a call, and after a rating.
  survey: "যাওয়ার আগে বলুন, আপনি কতটা সন্তুষ্ট? 1 মানে একদমই না, 5 মানে খুব।"
  survey_call: "যাওয়ার আগে বলুন, আপনি কতটা সন্তুষ্ট? 1 মানে একদমই না, 5 মানে খুব। সংখ্যাটি বলুন বা চাপুন।"
  survey_thanks: "আপনার রেটিংয়ের জন্য ধন্যবাদ। বিদায়।"
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "আপনি আমাদের থেকে আর কোনো বার্তা পাবেন না। আবার পেতে START পাঠান।"
  file_only: "আপনার বার্তা পেয়েছি, কিন্তু আমি শুধু লেখা পড়তে পারি। আপনার কী দরকার, অনুগ্রহ করে লিখুন।"

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: দুঃখিত, এ বিষয়ে সাহায্য করতে পারছি না।
  off_topic: দুঃখিত, এ বিষয়ে সাহায্য করতে পারছি না। আর কীভাবে সাহায্য করতে পারি?
  no_source: দুঃখিত, এ বিষয়ে তথ্য নেই।
  confirm: "নিশ্চিত করছি: ${details}। এগোব কি?"
  action_done: হয়ে গেছে।
  action_failed: এটি হয়নি, অথবা নিশ্চিত করা যায়নি।
  already_done: এটি আগে একবার করা হয়েছে।
  # What a briefing calls a caller who withholds their number.
  unknown_number: অজানা নম্বর
  # The labels of the summary that an operator gets.
  summary_reason: কারণ
  summary_caller: গ্রাহক
  summary_agent: সহকারী
  summary_operator: প্রতিনিধি

# What a prompt calls the keys that are not digits.
keys: {"*": স্টার, "#": হ্যাশ}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [বিদায়, ধন্যবাদ]
