# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [дякую, будь ласка, щиро дякую, ну, все, усе, це, добрий день]
thanks: [дякую, будь ласка, щиро дякую]
alternatives: [або]
joins: [але, тільки]
negations: [не, ні]
