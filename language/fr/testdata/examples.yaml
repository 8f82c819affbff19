# Examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": ["oui, merci", d'accord], "no": ["oui, mais pas mardi"]}
turn_ends: {neutral: [j'ai perdu ma carte], trailing: [je voudrais], unfinished: [je voudrais une, "je veux, euh"]}
overlaps: {harmless: [je vois, très bien], interrupted: [attendez un instant]}
clauses: [Demandez à Mme. Durand.| Elle le sait.]