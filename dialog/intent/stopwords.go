package intent

import "strings"

// stopWords returns a language's words that say little about a request.
// Negations and particles such as "off" are not among them.
func stopWords(language string) map[string]bool {
	return setOf(map[string]string{
		"en": "a an the i me my mine we us our you your it its this that these those there s am is are was were be been " +
			"do does did have has had can could would will should may to of for at in with and or so " +
			"what how please just like want need some any hi hello hey um uh",
		"es": "el la los las un una unos unas yo me mi mis tu su sus te se lo le es son esta estoy de del a al en con " +
			"por para y o que cual como quiero quisiera necesito puedo puede favor hola",
		"fr": "le la les l un une des du de d je j me m moi mon ma mes vous votre vos il ce c est suis sont ai a au aux " +
			"en avec pour et ou que qu quel quelle comment veux voudrais peux s plait bonjour",
		"de": "der die das den dem des ein eine einen einem einer ich mir mich mein meine meinen meinem meiner sie ihr " +
			"ihre es ist bin sind habe hat zu von fur mit in im und oder was wie mochte will kann konnen bitte hallo",
		"it": "il lo la i gli le l un una uno io mi mio mia miei e sono ho ha di del della a al in con per o che qual " +
			"come voglio vorrei posso favore ciao",
		"pt": "o a os as um uma eu me meu minha meus seu sua e sou esta de do da em na com por para ou que qual como " +
			"quero gostaria preciso posso favor ola",
		"nl": "de het een ik me mij mijn u uw je is ben zijn heb te van voor met in en of wat hoe wil graag kan alstublieft hallo",
	}[language])
}

// openers returns the words with which people lead up to a request.
func openers(language string) map[string]bool {
	return setOf(map[string]string{"en": "hi hello hey um uh er erm oh well so sir madam"}[language])
}

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
