# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Μπορούμε να βοηθήσουμε;
  open: Άνοιγμα συνομιλίας
  close: Ελαχιστοποίηση συνομιλίας
  unread: νέα μηνύματα
  conversation: Συνομιλία
  message: Γράψτε ένα μήνυμα
  send: Αποστολή
  sending: Αποστολή…
  failed: Δεν στάλθηκε
  too_long: Ένα μήνυμα μπορεί να έχει 2.000 χαρακτήρες.
  you: Εσείς
  agent: Βοηθός τεχνητής νοημοσύνης
  operator: Εκπρόσωπος
  typing: Πληκτρολογεί
  helpful: Χρήσιμο
  unhelpful: Όχι χρήσιμο
  connecting: Σύνδεση…
  reconnecting: Επανασύνδεση…
  unavailable: Η συνομιλία δεν είναι διαθέσιμη τώρα.
  retry: Δοκιμάστε ξανά
  waiting: Αναμονή για εκπρόσωπο
  position: "Η σειρά σας στην αναμονή: ${position}."
  elsewhere: Η συνομιλία είναι ανοιχτή σε άλλη καρτέλα.
  here: Συνέχεια εδώ
  really_end: Τερματισμός της συνομιλίας;
  "yes": Ναι, τερματισμός
  "no": Όχι
  ended: Η συνομιλία τερματίστηκε.
  end: Τερματισμός συνομιλίας
  again: Νέα συνομιλία
  form_sent: Η φόρμα στάλθηκε
  next_page: Επόμενο
  previous_page: Πίσω
  call: Καλέστε μας
  connected: Σε κλήση
  on_hold: Σε αναμονή
  hang_up: Τερματισμός κλήσης
  mute: Σίγαση
  keypad: Πληκτρολόγιο
  captions: Υπότιτλοι
  call_ended: Η κλήση τερματίστηκε
  back: Πίσω στη συνομιλία
  call_failed: Δεν ήταν δυνατή η σύνδεση της κλήσης.
  no_microphone: Επιτρέψτε στον ιστότοπο τη χρήση του μικροφώνου και δοκιμάστε ξανά.
  attach: Επισύναψη αρχείου
  file_too_large: Ένα αρχείο μπορεί να είναι έως 10 MB.
  file_type: Στείλτε εικόνα, έγγραφο, ήχο ή βίντεο.
  too_many_files: Δεν μπορούν να σταλούν άλλα αρχεία.
