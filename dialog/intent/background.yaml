# What callers say to any agent. These are rivals of every intent, so that even an agent of
# one utterance knows that "can I" does not make a match, and that "hello" is not "goodbye".
# Frames are how requests begin. Each line of small talk is one subject, and is left out
# of an agent that has an intent on that subject.
en:
  frames: [can i, can i get a, can you, could i, what is my, what is the, what are your, how do i, how much is a, how many,
    i want to, i would like to, i need to, i have a, where is the, when is the, do you have, tell me]
  small_talk:
    - [hello, hi, hey there, good morning, good evening, how are you, what is up, how is it going]
    - [goodbye, bye, see you later, have a nice day]
    - [thanks, thank you very much, i appreciate it]
    - ["yes", okay, sure, that is right]
    - ["no", nothing, that is wrong]
    - [who are you, what is your name, are you a robot, are you a real person, who made you, how old are you]
    - [help, what can you do, i have a question]
    - [tell me a joke, jokes, say something funny]
    - [tell me a story, sing me a song]
    - [what is the weather like, weather forecast, will it rain tomorrow]
    - [what time is it, what day is it today]
    - [i love you, you are stupid, test, why]
es:
  frames: [cuál es mi, cuál es el, qué es, cómo puedo, cuánto es, dónde está el, cuándo es, quiero un, necesito una, tengo un, me puede decir, dime]
  small_talk:
    - [hola, buenos días, buenas tardes, cómo estás, qué tal]
    - [adiós, hasta luego]
    - [gracias, muchas gracias]
    - [sí, vale]
    - ["no", nada]
    - [quién eres, cómo te llamas, eres un robot]
    - [ayuda, qué puedes hacer, tengo una pregunta]
    - [cuéntame un chiste, canta una canción]
    - [qué tiempo hace, va a llover mañana]
    - [qué hora es, qué día es hoy]
fr:
  frames: [quel est mon, quelle est la, qu'est-ce que, est-ce que je peux, combien de, où est le, je voudrais un, je veux, j'ai une, pouvez-vous, dites-moi]
  small_talk:
    - [bonjour, salut, bonsoir, comment allez-vous, ça va]
    - [au revoir, à bientôt, bonne journée]
    - [merci, merci beaucoup]
    - [oui, d'accord]
    - [non, rien]
    - [qui êtes-vous, comment tu t'appelles, êtes-vous un robot]
    - [aide, que pouvez-vous faire, j'ai une question]
    - [raconte-moi une blague, chante une chanson]
    - [quel temps fait-il, va-t-il pleuvoir demain]
    - [quelle heure est-il, quel jour sommes-nous]
de:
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
