# The small words that give a sentence its shape. Write them without apostrophes.
fillers: [äh, ähm, ah, oh, ok, okay, also, bitte, danke, hallo, ja, nein, entschuldigung]
courtesies: [das, ist, es, am, um, für, gut, ich, denke, wir, sind, vielen, dank, schön, tschüss]
thanks: [bitte, danke]
articles: [der, die, das, den, dem, mein, meine, meinem]
common: [der, die, das, ich, mein, meine, ist, und, wie, wo, wann, möchte, kann, bitte, für, mit, ein, eine, hallo, habe, nicht, sie]

questions: [was, wann, wo, wie, welche, warum]
changes_of_mind: [lieber, eigentlich]
corrections: [nein, lieber, doch]
declines: [keins, nichts, das ist alles]
alternatives: [oder]

joins: [und, aber, außerdem, dann, sondern, und auch]
restarts: [ich möchte nur, ich will nur]
topics: [weil, wegen, über, während]

negations: [nicht, kein, keine, keinen, nie]
refusals: [will nicht, möchte nicht, will keine, möchte keine, will keinen, möchte keinen]
helpers: [mehr, zu, noch, mich, mir]
troubles: [problem, probleme, fehler]
undoing: [kündigen, stornieren, schließen, löschen, beenden]
reversals: [ent]

inabilities: [kann nicht]
subjects: [ich, mein, meine, gestern]
wishes: [möchte, will, brauche, muss, bitte]
