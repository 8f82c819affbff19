# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ja graag, dat klopt], "no": [ja maar]}
turn_ends: {neutral: [ik ben mijn pas kwijt, zet de wekker uit, doe maar], trailing: [mijn nummer is], unfinished: [ik bel over de, "ik wil, ehm"]}
overlaps: {harmless: [ja hoor, precies], interrupted: [wacht even]}
clauses: [Vraag het mevr. Jansen.| Zij weet het.]
