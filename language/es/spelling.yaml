# Letters, codes and email addresses, besides the words in the shared folder.

code_cues: [es]
email:
  marks: {"_": guion bajo, "-": guion}
  before: [es, correo]
  cues: [correo]
