# Letters, codes and email addresses, besides the words in the shared folder.

as_in: [wie]
code_cues: [ist]
email:
  marks: {"_": unterstrich, "-": bindestrich}
  before: [ist, lautet, es]
  cues: [adresse]
