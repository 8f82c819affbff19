# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [sra, srta, sres, dra, dña, avda, lic, p.ej, aprox]
final: [ud, uds, vd, dcha, izq, pza, cía]
before_numbers: [núm, pág, tfno]
openers: [El, Es, Por, Gracias, Su, Sus, Si, Para, Puede, Usted, Le, Lo, Qué, Cuál, Cómo, Pulse, Diga, Hay]
numbers: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
