# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, ich, mir, mich, mein, meine, meinen, meinem, meiner, sie, ihr,
  ihre, es, ist, bin, sind, habe, hat, zu, von, für, mit, in, im, und, oder, was, wie, möchte, will, kann, können, bitte, hallo]

# What callers say to any agent. These are rivals of every intent, so that a request's first words alone make no match.
# Frames are how requests begin. Each line of small talk is one subject, and is left out of an agent that has an intent on it.
frames: [was ist mein, was ist das, wie kann ich, wie viel, wo ist der, wann ist die, ich möchte ein, ich will, ich habe eine, können sie, sagen sie mir]
small_talk:
  - [hallo, guten tag, guten morgen, wie geht es dir]
  - [tschüss, auf wiedersehen, bis später]
  - [danke, vielen dank]
  - [ja, okay]
  - [nein, nichts]
  - [wer bist du, wie heißt du, bist du ein roboter]
  - [hilfe, was kannst du, ich habe eine frage]
  - [erzähl mir einen witz, sing ein lied]
  - [wie ist das wetter, regnet es morgen]
  - [wie spät ist es, welcher tag ist heute]

# These make a question of any subject, so a search of documents leaves them out. Accents do not count.
question_words: [der, die, das, den, dem, des, ein, eine, einen, ich, mir, mich, mein, meine, sie, ihr, ihre, es, ist, sind, hat, gibt, zu,
  von, für, mit, in, im, und, oder, was, wie, wer, wann, wo, warum, welche, welcher, viel, kann, möchte, bitte, hallo]
