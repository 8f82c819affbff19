# Examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": ["ja, bitte", einverstanden], "no": ["ja, aber nicht am Dienstag"]}
turn_ends: {neutral: [ich habe meine Karte verloren], trailing: [meine Nummer lautet], unfinished: [ich brauche eine, "ich will, äh"]}
overlaps: {harmless: [alles klar, genau], interrupted: [warten Sie kurz]}
clauses: [Wir kommen am 3. März.| Es kostet ca. zehn Euro.]