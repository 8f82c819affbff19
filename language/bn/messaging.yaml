# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [মেসেজ বন্ধ করুন, বার্তা বন্ধ করুন, মেসেজ পাঠাবেন না]
padding: [দয়া করে, আর, আমাকে, ধন্যবাদ]

wrote: [লিখেছেন]
from: [প্রেরক]
headers: [তারিখ, প্রাপক, বিষয়]
original: [মূল বার্তা]
forwarded: [ফরওয়ার্ড করা বার্তা]
closings: [শুভেচ্ছান্তে, ধন্যবাদ]
sent_from: [আমার iphone থেকে পাঠানো]
absent: [স্বয়ংক্রিয় উত্তর]
