# What the chat and call widget itself shows. Written by a language model.
labels:
  title: আমরা কি সাহায্য করতে পারি?
  open: চ্যাট খুলুন
  close: চ্যাট ছোট করুন
  unread: নতুন বার্তা
  conversation: কথোপকথন
  message: বার্তা লিখুন
  send: পাঠান
  sending: পাঠানো হচ্ছে…
  failed: পাঠানো যায়নি
  too_long: একটি বার্তায় সর্বোচ্চ ২,০০০ অক্ষর থাকতে পারে।
  you: আপনি
  agent: এআই সহকারী
  operator: প্রতিনিধি
  typing: লিখছেন
  helpful: সহায়ক
  unhelpful: সহায়ক নয়
  connecting: সংযোগ হচ্ছে…
  reconnecting: আবার সংযোগ হচ্ছে…
  unavailable: চ্যাট এখন উপলব্ধ নয়।
  retry: আবার চেষ্টা করুন
  waiting: প্রতিনিধির জন্য অপেক্ষা
  position: সারিতে আপনার অবস্থান ${position}।
  elsewhere: এই চ্যাট অন্য একটি ট্যাবে খোলা আছে।
  here: এখানে চালিয়ে যান
  really_end: এই চ্যাট শেষ করবেন?
  "yes": হ্যাঁ, শেষ করুন
  "no": না
  ended: এই চ্যাট শেষ হয়েছে।
  end: চ্যাট শেষ করুন
  again: নতুন চ্যাট শুরু করুন
  form_sent: ফর্ম পাঠানো হয়েছে
  next_page: পরবর্তী
  previous_page: পূর্ববর্তী
  call: আমাদের কল করুন
  connected: কল চলছে
  on_hold: হোল্ডে আছে
  hang_up: কল কাটুন
  mute: মিউট
  keypad: কিপ্যাড
  captions: ক্যাপশন
  call_ended: কল শেষ হয়েছে
  back: চ্যাটে ফিরে যান
  call_failed: কলটি সংযুক্ত করা যায়নি।
  no_microphone: এই সাইটকে মাইক্রোফোন ব্যবহারের অনুমতি দিয়ে আবার চেষ্টা করুন।
  attach: ফাইল সংযুক্ত করুন
  file_too_large: একটি ফাইল সর্বোচ্চ ১০ MB হতে পারে।
  file_type: ছবি, নথি, অডিও বা ভিডিও পাঠান।
  too_many_files: আর কোনো ফাইল পাঠানো যাবে না।
