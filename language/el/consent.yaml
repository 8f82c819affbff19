# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ναι, μάλιστα]
assent: [σωστά, σωστό, εντάξει, βεβαίως, φυσικά, ακριβώς, συμφωνώ, επιβεβαιώνω, προχωρήστε, τέλεια, οκ, ok]
filler: [ευχαριστώ, παρακαλώ, σας ευχαριστώ, πολύ, είναι, αυτό]
doubts: [όχι, λάθος, φυσικά όχι, δεν ξέρω, ίσως, μάλλον, δεν, μην, μη, αλλά, όμως, αν, περιμένετε, αργότερα, πρώτα]
undoing: [ακυρώσω, ακύρωση, διαγράψω]
options: [ή]
