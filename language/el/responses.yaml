# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Γεια σας. Πώς μπορώ να σας βοηθήσω;
  fallback: Συγγνώμη, δεν κατάλαβα. Μπορείτε να το πείτε αλλιώς;
  partial_match: Εννοείτε ${choices};
  error: Συγγνώμη, παρουσιάστηκε σφάλμα.
  feedback: Ευχαριστούμε για τη γνώμη σας.
  goodbye: Σας ευχαριστώ. Αντίο σας.
  handover: Σας συνδέω με εκπρόσωπο.
  no_target: Συγγνώμη, δεν υπάρχει διαθέσιμος εκπρόσωπος τώρα. Σε τι άλλο μπορώ να βοηθήσω;
  handover_failed: Συγγνώμη, δεν μπόρεσα να σας συνδέσω. Σε τι άλλο μπορώ να βοηθήσω;
  no_input: Συγγνώμη, δεν άκουσα τίποτα.
  no_input_end: Εξακολουθώ να μη σας ακούω, οπότε τερματίζω την κλήση. Αντίο σας.
  time_up: Συγγνώμη, η κλήση έφτασε το χρονικό όριο. Παρακαλώ καλέστε ξανά. Αντίο σας.
  apology: Συγγνώμη, έχω τεχνικό πρόβλημα.
  comfort: ["Μια στιγμή, παρακαλώ.", "Ευχαριστώ για την αναμονή."]
  too_long: Παρακαλώ γράψτε έως ${limit} χαρακτήρες.
  use_keys: Παρακαλώ χρησιμοποιήστε τα πλήκτρα.
  use_voice: Παρακαλώ πείτε την απάντησή σας.
  # Built-in intents.
  greeting: Γεια σας.
  how_can_i_help: Πώς μπορώ να σας βοηθήσω;
  thanks: Παρακαλώ.
  anything_else: Μπορώ να σας βοηθήσω σε κάτι άλλο;
  cancelled: Εντάξει, το ακύρωσα. Σε τι άλλο μπορώ να βοηθήσω;
  nothing_to_cancel: Εντάξει. Πώς μπορώ να σας βοηθήσω;
  start_over: Εντάξει. Ας ξεκινήσουμε από την αρχή.
  waiting: Φυσικά, με την ησυχία σας.
  why: Το χρειάζομαι για το αίτημά σας.
  why_verify: Το χρειάζομαι για την ταυτοποίηση και την προστασία των στοιχείων σας.
  dont_know: Δεν πειράζει.
  cannot_do_without: Συγγνώμη, δεν μπορώ να συνεχίσω χωρίς αυτό.
  go_ahead: Φυσικά. Τι θα θέλατε να μάθετε;
  robot: Είμαι αυτόματος βοηθός, όχι άνθρωπος.
  cannot_go_back: Συγγνώμη, αυτό το βήμα ολοκληρώθηκε και δεν αλλάζει.
  no_other_choice: Συγγνώμη, αυτές είναι οι μόνες επιλογές.
  resume: Ας επιστρέψουμε εκεί που ήμασταν.
  # Forms.
  retry: Συγγνώμη, δεν κατάλαβα.
  retry_digits: Χρειάζομαι ${length} ψηφία.
  go_on: Και τα υπόλοιπα;
  gave_up: Συγγνώμη, δεν μπορώ να το καταλάβω.
  which: Εννοείτε ${choices};
  read_back: Σημείωσα ${value}. Είναι σωστό;
  updated: Εντάξει, ${value}.
  what_to_change: Τι θέλετε να αλλάξετε;
  yes_or_no: Παρακαλώ απαντήστε ναι ή όχι.
  # Choices, buttons and lists.
  press_choice: Πείτε ${choice} ή πατήστε ${key}.
  say_choice: Μπορείτε να πείτε ${choices}.
  choose: Επιλέξτε
  or: ή
  "yes": Ναι
  "no": Όχι
  # Limits and queues.
  limit: Συγγνώμη, δεν μπορώ να απαντήσω σε άλλα μηνύματα τώρα.
  queue_waiting: Θα σας εξυπηρετήσουμε το συντομότερο.
  queue_next: Ακολουθεί η σειρά σας.
  queue_position: Η θέση σας στην αναμονή είναι ${position}.
  operator_lost: Συγγνώμη, η σύνδεση με τον εκπρόσωπο διακόπηκε. Ακολουθεί η σειρά σας.
  nobody_available: Συγγνώμη, δεν υπάρχει διαθέσιμος εκπρόσωπος τώρα.
  queue_closed: "Αυτή τη στιγμή είμαστε κλειστά. Ανοίγουμε ξανά στις ${day}, ώρα ${time} (ζώνη ώρας ${zone})."
  leave_contact: Για να επικοινωνήσουμε μαζί σας, στείλτε το email ή το τηλέφωνό σας.
  offer_callback: Για να σας καλέσουμε, πατήστε 1.
  enter_number: Πληκτρολογήστε το τηλέφωνό σας και μετά δίεση.
  contact_taken: Σας ευχαριστώ. Θα επικοινωνήσουμε μαζί σας.
  contact_failed: Συγγνώμη, δεν μπόρεσα να το σημειώσω.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Η κλήση θα ηχογραφηθεί.
  recording_consent: Για να επιτρέψετε την ηχογράφηση, πατήστε ${key}.
  # To a person whom a call is transferred to.
  accept_call: Πατήστε ${key} για να δεχτείτε την κλήση.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Γεια σας, αυτή είναι μια αυτοματοποιημένη κλήση.
  voicemail: Λυπούμαστε που δεν σας βρήκαμε. Αντίο.
  screening: Παρακαλώ συνδέστε με με τον κάτοχο αυτού του αριθμού.
  do_not_call: Κατανοητό. Δεν θα σας ξανακαλέσουμε.
  # The survey: in writing, on a call, and after a rating.
  survey: "Πριν φύγετε, πόσο ικανοποιημένοι μείνατε, από 1 για καθόλου έως 5 για πολύ;"
  survey_call: "Πριν φύγετε, πόσο ικανοποιημένοι μείνατε, από 1 για καθόλου έως 5 για πολύ; Πείτε ή πατήστε έναν αριθμό."
  survey_thanks: "Ευχαριστούμε για την αξιολόγηση. Αντίο."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Δεν θα λαμβάνετε άλλα μηνύματα από εμάς. Στείλτε START για να τα λαμβάνετε ξανά."
  file_only: "Έλαβα το μήνυμά σας, αλλά μπορώ να διαβάσω μόνο κείμενο. Γράψτε μου τι χρειάζεστε."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Συγγνώμη, δεν μπορώ να βοηθήσω σε αυτό.
  off_topic: Συγγνώμη, δεν μπορώ να βοηθήσω σε αυτό. Σε τι άλλο μπορώ να βοηθήσω;
  no_source: Συγγνώμη, δεν έχω πληροφορίες για αυτό.
  confirm: "Για επιβεβαίωση: ${details}. Να προχωρήσω;"
  action_done: Έγινε.
  action_failed: Δεν ολοκληρώθηκε ή δεν μπόρεσα να το επιβεβαιώσω.
  already_done: Το έχω ήδη κάνει μία φορά.
  # What a briefing calls a caller who withholds their number.
  unknown_number: άγνωστο αριθμό
  # The labels of the summary that an operator gets.
  summary_reason: Λόγος
  summary_caller: Πελάτης
  summary_agent: Βοηθός
  summary_operator: Εκπρόσωπος

# What a prompt calls the keys that are not digits.
keys: {"*": αστερίσκο, "#": δίεση}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [αντίο, ευχαριστώ]
