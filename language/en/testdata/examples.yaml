# Examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": ["yes, go ahead", that sounds good to me], "no": ["okay, I'll call you back"]}
turn_ends: {neutral: [I lost my card], trailing: [I need], unfinished: [my number is, "I'd like to, um"]}
overlaps: {harmless: [uh-huh, I see], interrupted: [wait a moment]}
clauses: [Ask Dr. Smith.| They know.]
spoken:
  "$1.50 by March 9": one dollar and fifty cents by March ninth
