# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [sim por favor, pode ser], "no": [pois não]}
turn_ends: {neutral: [perdi o meu cartão, pois é], trailing: [eu queria], unfinished: [quero pagar a, "quero, hum"]}
overlaps: {harmless: [tá bom, pois], interrupted: [espere um momento]}
clauses: [Pergunte ao Eng. Silva.| Ele sabe.]
