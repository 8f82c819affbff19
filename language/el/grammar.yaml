# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [ευχαριστώ, παρακαλώ, σας ευχαριστώ, πολύ, είναι, αυτό, γεια σας]
thanks: [ευχαριστώ, παρακαλώ, σας ευχαριστώ]
alternatives: [ή]
joins: [αλλά, όμως]
negations: [δεν, μην, μη]
