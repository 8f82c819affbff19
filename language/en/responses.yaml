# What the gateway says in its own words.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Hello, how can I help?
  fallback: Sorry, I didn't understand that. Could you put it another way?
  partial_match: Did you mean ${choices}?
  error: Sorry, something went wrong on my side.
  feedback: Thank you for your feedback.
  goodbye: Thank you, and goodbye.
  handover: Let me put you through to a person.
  no_target: Sorry, there is no person available right now. How else can I help?
  handover_failed: Sorry, I couldn't put you through. How else can I help?
  no_input: Sorry, I didn't hear anything.
  no_input_end: I still can't hear you, so I'll end the call. Goodbye.
  time_up: Sorry, this call has reached its time limit. Please call again. Goodbye.
  apology: Sorry, I'm having technical trouble.
  comfort: ["One moment, please.", "Still working on that.", "Thanks for waiting."]
  too_long: Sorry, that is too long for me. Please keep it under ${limit} characters.
  use_keys: Please use your keypad for this.
  use_voice: Please say your answer.
  # Built-in intents.
  greeting: Hello.
  how_can_i_help: How can I help?
  thanks: You're welcome.
  anything_else: Is there anything else that I can help with?
  cancelled: All right, I've dropped that. What else can I help with?
  nothing_to_cancel: All right. What can I help with?
  start_over: All right, let's start again.
  waiting: Of course, take your time.
  why: I need it to deal with your request.
  why_verify: I need it to make sure that it's you, and to keep your details safe.
  dont_know: That's all right.
  cannot_do_without: Sorry, I can't go on without that.
  go_ahead: Of course. What would you like to know?
  robot: I'm an automated assistant, not a person.
  cannot_go_back: Sorry, that step is done, and I can't change it now.
  no_other_choice: Sorry, those are the only ones that I have.
  resume: Now, back to where we were.
  # Forms.
  retry: Sorry, I didn't get that.
  retry_digits: Sorry, I need ${length} digits.
  go_on: And the rest?
  gave_up: Sorry, I'm not able to get that.
  which: Do you mean ${choices}?
  read_back: I have ${value}. Is that right?
  updated: All right, ${value}.
  what_to_change: What would you like to change?
  yes_or_no: Sorry, I need a yes or a no.
  # Choices, buttons and lists.
  press_choice: Say ${choice}, or press ${key}.
  say_choice: You can say ${choices}.
  choose: Choose
  or: or
  "yes": "Yes"
  "no": "No"
  # Limits and queues.
  limit: Sorry, I can't answer any more messages at the moment.
  queue_waiting: Someone will be with you as soon as possible.
  queue_next: You are next in line.
  queue_position: You are number ${position} in line.
  operator_lost: Sorry, we lost the connection to our colleague. You are first in line for the next one.
  nobody_available: Sorry, nobody is available right now.
  queue_closed: "We are closed at the moment. We open again on ${day} at ${time}, ${zone} time."
  leave_contact: If you would like us to get back to you, send your email address or phone number.
  offer_callback: To have us call you back, press 1.
  enter_number: Please enter your phone number, and then the hash key.
  contact_taken: Thank you. We will get back to you.
  contact_failed: Sorry, I couldn't take that.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: This call will be recorded.
  recording_consent: To let us record this call, press ${key}.
  # To a person whom a call is transferred to.
  accept_call: Press ${key} to take the call.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hello, this is an automated call.
  voicemail: Sorry that we missed you. Goodbye.
  screening: Please put me through to the person who has this number.
  do_not_call: Understood. We will not call you again.
  # The survey: in writing, on a call, and after a rating.
  survey: "Before you go, how satisfied were you, from 1 for not at all to 5 for very?"
  survey_call: "Before you go, how satisfied were you? Say or press a number, from 1 for not at all to 5 for very."
  survey_thanks: "Thank you for your rating. Goodbye."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "You will get no more messages from us. Send START to get them again."
  file_only: "I have your message, but I can only read text. Please write what you need."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Sorry, I can't help with that.
  off_topic: Sorry, that is not something I can help with here. What else can I do for you?
  no_source: Sorry, I don't have any information on that.
  confirm: "Just to confirm: ${details}. Shall I go ahead?"
  action_done: That has been done.
  action_failed: That did not go through, or I could not confirm it.
  already_done: I have already done this once.
  # What a briefing calls a caller who withholds their number.
  unknown_number: an unknown number
  # The labels of the summary that an operator gets.
  summary_reason: Reason
  summary_caller: Caller
  summary_agent: Agent
  summary_operator: Operator

# What a prompt calls the keys that are not digits.
keys: {"*": star, "#": the hash key}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [bye, goodbye, see you, see you later, that's all, that is all, that's it, nothing else, thanks, thank you, hang up]
