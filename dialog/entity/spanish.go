package entity

import "strings"

func spanish() *lexicon {
	l := &lexicon{
		small: numbered(0, 1, `cero; uno, un, una; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce; trece; catorce; quince;
			dieciséis; diecisiete; dieciocho; diecinueve; veinte; veintiuno, veintiún, veintiuna; veintidós; veintitrés; veinticuatro;
			veinticinco; veintiséis; veintisiete; veintiocho; veintinueve`),
		smallOrdinal: numbered(1, 1, `primero, primera, primer; segundo, segunda; tercero, tercera, tercer; cuarto, cuarta; quinto, quinta;
			sexto, sexta; séptimo, séptima; octavo, octava; noveno, novena; décimo, décima; undécimo, undécima; duodécimo, duodécima`),
		hundreds: numbered(100, 100, `cien, ciento; doscientos, doscientas; trescientos, trescientas; cuatrocientos, cuatrocientas;
			quinientos, quinientas; seiscientos, seiscientas; setecientos, setecientas; ochocientos, ochocientas; novecientos, novecientas`),
		scales:       phrases[int]{}.with(1e3, "mil").with(1e6, "millón, millones").with(1e12, "billón, billones"),
		article:      newSet("un, una"),
		point:        newSet("coma, punto"),
		minus:        newSet("menos"),
		andAHalf:     newSet("y medio, y media"),
		ordinalMark:  newSet("º, ª, °, o, er, ro"),
		repeats:      numbered(2, 1, "doble; triple"),
		decimalComma: true,

		calendar: spanishCalendar(),
		clock:    spanishClock(),

		answers: phrases[answer]{}.
			with(firmYes, "de acuerdo, por supuesto, así es, claro que sí, desde luego, afirmativo, creo que sí, 👍").
			with(softYes, `sí, claro, vale, correcto, exacto, exactamente, bueno, bien, está bien, perfecto, ok, okay, dale, adelante, eso es,
				cierto, ajá, confirmo, por favor, cómo no, por qué no, no hay problema, sin problema`).
			with(firmNo, "no, claro que no, por supuesto que no, creo que no, para nada, de ninguna manera, negativo, incorrecto, todavía no, mejor no, 👎").
			with(softNo, "nunca, falso, tampoco, no es correcto, no está bien, no es cierto, no estoy de acuerdo, nada más").
			with(unsure, "no sé, no lo sé, no estoy seguro, no estoy segura, quizás, quizá, tal vez, ni idea, no entiendo").
			with(padding, "pues, eh, es, muy, gracias, señor, señora"),
		yes:        "sí",
		no:         "no",
		but:        newSet("pero, aunque, espere, espera"),
		leadIn:     newSet("es, son, es el, el, la, para el, pues, sí, a las, a la, unos"),
		thanks:     newSet("por favor, gracias"),
		denial:     newSet("en vez de, en vez del, en lugar de, en lugar del, excepto, excepto el"),
		correction: newSet("no, perdón, digo, mejor, mejor dicho, quiero decir"),
	}
	for t, ten := range strings.Fields("treinta cuarenta cincuenta sesenta setenta ochenta noventa") {
		l.small.with(30+10*t, ten).with(31+10*t, ten+" y un,"+ten+" y una")
		for u, unit := range strings.Fields("uno dos tres cuatro cinco seis siete ocho nueve") {
			l.small.with(31+10*t+u, ten+" y "+unit)
		}
	}
	return l
}
