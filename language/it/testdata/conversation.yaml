# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [sì grazie, va bene], "no": ["sì, ma non martedì"]}
turn_ends: {neutral: [ho perso la carta, lo voglio], trailing: [io vorrei], unfinished: [vorrei pagare la, "vorrei, ehm"]}
overlaps: {harmless: [va bene, ho capito], interrupted: [aspetti un attimo]}
clauses: [Chieda al dott. Rossi.| Lui lo sa.]
