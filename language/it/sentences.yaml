# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [sig, sigg, sig.ra, dott, dott.ssa, avv, ing, geom, gent, egr]
final: [ecc, s.p.a, s.r.l]
before_numbers: [pag]
openers: [Grazie, Lei, Può, Desidera, Vuole, Per, Qual, Quale, Che, Sono, Ho, Prema, Dica]
numbers: [due, tre, quattro, cinque, sei, sette, otto, nove]
