# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [dhr, mevr, mw, drs, bijv, bv, o.a, d.w.z, m.b.t, i.v.m, t.a.v, t.o.v, ong]
not_inner: [BV]
final: [enz, b.v, n.v, a.u.b, jl]
openers: [Ik, Wij, Uw, Het, Dat, Dit, Wat, Hoe, Wilt, Kunt, Zal, Klopt, Bedankt, Dank, Toets, Zeg]
numbers: [nul, één, twee, drie, vijf, zes, zeven, negen]
