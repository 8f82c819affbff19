# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [no tak, zgadza się], "no": ["no", chyba tak]}
turn_ends: {neutral: [zgubiłam kartę], trailing: [chciałbym], unfinished: [chcę zapłacić za, "chcę, yyy"]}
overlaps: {harmless: ["no", no tak, rozumiem], interrupted: [chwila moment]}
clauses: [Biuro jest przy ul. Długiej.| Zapraszamy.]
