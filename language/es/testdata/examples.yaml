# Examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": ["sí, por favor", me parece bien], "no": ["vale, lo consulto con mi mujer"]}
turn_ends: {neutral: [he perdido mi tarjeta], trailing: [yo necesito], unfinished: [quiero pagar la, "quiero, em"]}
overlaps: {harmless: [de acuerdo, claro], interrupted: [espere un momento]}
clauses: [Pregunte a la Sra. Ruiz.| Ella lo sabe.]