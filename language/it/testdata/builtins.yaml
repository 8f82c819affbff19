# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["un attimo che controllo", "aspetti un secondo, per favore"]
  dont_know: ["mi dispiace, non me lo ricordo", "non ho il numero con me"]
  why: ["perché vi serve il mio telefono?"]
  go_back: ["possiamo tornare alla domanda di prima?"]
  cancel: ["no, lasci perdere"]
  start_over: ["possiamo ricominciare tutto da capo?"]
  person: ["fatemi parlare con una persona vera"]
  none: ["non mi passi un operatore", "voglio annullare l'assicurazione"]
