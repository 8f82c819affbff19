package entity

import "testing"

func TestSpokenCardsAreRemovedInEveryLanguage(t *testing.T) {
	// Each is 4012 8888 8888 1881 or, from the eighth on, a number whose plainest reading joins two groups.
	for _, said := range []string{
		"cuarenta doce ochenta y ocho ochenta y ocho ochenta y ocho ochenta y ocho dieciocho ochenta y uno",
		"quarante douze huitante-huit huitante-huit huitante-huit huitante-huit dix-huit huitante et un",
		"vierzig zwölf achtundachtzig achtundachtzig achtundachtzig achtundachtzig achtzehn einundachtzig",
		"quattromiladodici ottomilaottocentottantotto ottomilaottocentottantotto milleottocentottantuno",
		"quatro zero um dois oito oito oito oito oito oito oito oito um oito oito um",
		"vier nul een twee achtentachtig achtentachtig dubbel acht dubbel acht achttien eenentachtig",
		"czterdzieści dwanaście, osiem osiem osiem osiem, osiem osiem osiem osiem, tysiąc osiemset osiemdziesiąt jeden",
		"quarante quatre-vingt-douze cinquante-six quatre-vingt-neuf cinquante-six dix vingt zéro cinq",
		"quattromilaseicentotrenta seimilaottocentoventi novemilatrecentottantasette novemilaquattrocentoquattordici",
		"cuatro mil doscientos trece cuatro mil novecientos treinta y uno cero ochocientos setenta y dos mil doscientos dos",
		// These are in threes, or have 14 or 15 digits and so a short last group.
		"four hundred and ninety-eight three hundred and eighty-two four hundred and ninety six hundred and fourteen eight hundred eight",
		"quinientos cincuenta y cinco doscientos ochenta y cuatro ochocientos cincuenta y uno ciento uno trescientos ocho",
		"six cent un cent soixante-dix-huit zéro quatre-vingt-quatorze cinq cent quatre-vingts cent trente sept",
		"dreitausendsechshundertachtzehn dreitausendeinhundert siebentausenddreihunderteinundachtzig neununddreißig",
		"tremilaquattrocentosettanta, milleseicentodieci, zero novecentodicotto, novecentodiciannove",
		"três mil setecentos e onze zero oitocentos e sessenta e três mil e dez quinhentos e oitenta e seis",
		"drieduizendvierhonderddrieëndertig, duizendachthonderdeenentachtig, achtduizend, zeshonderdvierentwintig",
		"trzydzieści cztery czterdzieści jeden osiemdziesiąt jeden pięćdziesiąt dziewięć trzydzieści dziewięć dwadzieścia dwa trzydzieści osiem",
	} {
		if got := RedactCards(said, nil); got != CardMark {
			t.Errorf("%q became %q", said, got)
		}
	}
	// With a 1 for the "um", these twelve digits would pass the Luhn check.
	if text := "4000 0000 um 0005"; RedactCards(text, nil) != text {
		t.Error("an English hesitation was read as a Portuguese digit")
	}
}

func TestEachLanguageWritesValuesAndReadsThemBack(t *testing.T) {
	for _, c := range []struct{ tag, kind, value, want string }{
		{"pl-PL", "date", "2028-09-05", "5 września 2028"},
		{"it-IT", "date", "2027-05-01", "1º maggio"},
		{"pt-PT", "date", "2027-05-01", "1 de maio"},
		{"de-AT", "date", "2028-01-05", "5. Jänner 2028"},
		{"pl-PL", "money", "12345.50", "12\u00a0345,50 zł"},
		{"pt-BR", "money", "1234.50", "R$ 1.234,50"},
		{"pt-PT", "money", "42.50", "42,50 €"},
		{"nl-NL", "money", "1234.50", "€ 1.234,50"},
		{"fr-CH", "money", "72843.23", "72\u00a0843,23 CHF"},
		{"nl-NL", "time", "14:30", "14:30 uur"},
	} {
		e, env := compile(t, Definition{Type: c.kind}), Env{Language: c.tag, Now: tuesday}
		written := e.Write(c.value, env)
		if back := describe(e.Find(written, env)); written != c.want || back != c.value {
			t.Errorf("%s writes %s as %q, which reads as %q", c.tag, c.value, written, back)
		}
	}
	duration := compile(t, Definition{Type: "duration"})
	if got := duration.Say("P1Y12DT22H5M", Env{Language: "pl"}); got != "1 rok i 12 dni i 22 godziny i 5 minut" {
		t.Errorf("a Polish duration is said as %q", got)
	}
}
