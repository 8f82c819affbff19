# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [спасибо, пожалуйста, большое спасибо, ну, всё, это, так, здравствуйте]
thanks: [спасибо, пожалуйста, большое спасибо]
alternatives: [или]
joins: [но, только]
negations: [не, нет]
