# What the chat and call widget itself shows.
labels:
  title: Can we help?
  open: Open chat
  close: Minimise chat
  unread: new messages
  conversation: Conversation
  message: Type a message
  send: Send
  sending: Sending…
  failed: Not sent
  too_long: A message can have 2,000 characters.
  you: You
  agent: AI assistant
  operator: Operator
  typing: Typing
  helpful: Helpful
  unhelpful: Not helpful
  connecting: Connecting…
  reconnecting: Reconnecting…
  unavailable: Chat is not available right now.
  retry: Try again
  waiting: Waiting for a person
  position: You are number ${position} in the queue.
  elsewhere: This chat is open in another tab.
  here: Continue here
  really_end: End this chat?
  "yes": Yes, end it
  "no": "No"
  ended: This chat has ended.
  end: End chat
  again: Start a new chat
  form_sent: Form sent
  next_page: Next
  previous_page: Back
  call: Call us
  connected: On a call
  on_hold: On hold
  hang_up: Hang up
  mute: Mute
  keypad: Keypad
  captions: Captions
  call_ended: Call ended
  back: Back to chat
  call_failed: The call could not be connected.
  no_microphone: Allow this site to use your microphone, then try again.
  attach: Attach a file
  file_too_large: A file can have 10 MB.
  file_type: Send a picture, a document, sound or video.
  too_many_files: No more files can be sent.
