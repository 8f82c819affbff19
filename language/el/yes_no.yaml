# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ναι, "no": όχι}

phrases:
  firm_yes: [ναι, μάλιστα]
  soft_yes: [σωστά, σωστό, εντάξει, βεβαίως, φυσικά, ακριβώς, συμφωνώ, επιβεβαιώνω, προχωρήστε, τέλεια, οκ, ok]
  firm_no: [όχι, λάθος, φυσικά όχι]
  unsure: [δεν ξέρω, ίσως, μάλλον]
  negation: [δεν, μην, μη]
  padding: [ευχαριστώ, παρακαλώ, σας ευχαριστώ, πολύ, είναι, αυτό]

buts: [αλλά, όμως]
