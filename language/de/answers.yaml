# The words around a value of any entity.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [es ist, das ist, der, die, den, am, um, also, ja, etwa]
thanks: [bitte, danke]

# Before a value that is not meant.
denials: [nicht, nicht am, nicht um, statt, anstatt, außer]
# Between a wrong value and the right one.
corrections: [nein, entschuldigung, ich meine, lieber, doch]
