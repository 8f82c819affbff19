# Whether a caller has finished, and whether one who speaks over the agent wants to. Words are in lower case.

# Sounds of thinking, besides the shared ones.
fillers: [äh, ähm, öh]
# Those that show, inside a turn, that the caller is searching for words.
hesitations: [äh, ähm, öh]
# What a listener says, in up to three words.
backchannels: [ja, genau, ok, okay, gut, aha, ach so, alles klar, verstehe, richtig, danke, mhm]
# No listener says these, whatever surrounds them. Other words are judged by the reactions in replies.yaml.
objections: [stopp, halt, moment, aber, nein, nicht, falsch]

# A sentence cannot end on a dangling word, and seldom ends on a loose one.
dangling: [der, die, den, dem, des, eine, einen, einem, einer, mein, meine, meinen, meinem, meiner, und, oder, aber, weil, dass, wenn, für,
  von, vom, zum, zur, im, am]
loose: [das, ist, lautet, möchte, also]
# A particle ends a sentence that has its verb: "stell den Wecker ein".
particles: [ein, mit]
separable_verbs: [stell, stelle, stellen, schalte, schalten, füge, fügen, trag, trage, tragen, richte, richten, zahle, zahlen, bring, bringe, komme, kommt]

# In a question of the agent's, these ask for a new request, so more will follow a yes.
invitations: [sonst, noch, helfen]
# Yes does not answer a question that has one of these.
question_words: [was, wer, wen, wem, welche, welcher, welches, welchen, wo, wann, wie, warum, womit, wobei]
