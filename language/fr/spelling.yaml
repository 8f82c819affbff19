# Letters, codes and email addresses, besides the words in the shared folder.

as_in: [comme]
code_cues: [est]
email:
  at: [arobase]
  marks: {"-": tiret}
  before: [c'est, est]
  cues: [adresse, courriel]
