package wording

func english() lexicon {
	return lexicon{
		fillers: universalFillers,
		dangling: " a an the my your our their its every and or but because cause if unless whether although than " +
			"i i'm i'd i've i'll we're we'd we've we'll you're they're he's she's it's that's there's what's let's " +
			"very really quite plus versus per gonna wanna dot dash hyphen slash underscore ",
		loose: " his some any another each few such just also maybe about around until since while when where which " +
			"we they he she need want wanted said called named like double triple well actually basically ",
		backchannels: []string{
			"uh huh", "mm hmm", "mm hm", "um hum", "mhm", "mhmm", "mmhmm", "aha", "huh", "oh", "ooh", "wow",
			"ok", "okay", "kay", "right", "alright", "all right", "sure", "yeah", "yea", "yep", "yup", "yes",
			"i see", "i know", "i understand", "understood", "got it", "gotcha", "go on", "go ahead", "of course",
			"good", "great", "fine", "cool", "nice", "perfect", "lovely", "excellent", "exactly", "true", "indeed",
			"thanks", "thank you", "makes sense", "that makes sense", "sounds good", "very good", "fair enough",
			"that's right", "that's fine", "that's good", "that's great",
		},
		invites: " anything else help ",
		wh:      " what what's who who's whom whose which where where's when why how how's ",
	}
}

func spanish() lexicon {
	return lexicon{
		fillers:      universalFillers + "em ",
		dangling:     " el la los las un una unos unas mi mis tu su sus y e o u pero porque que de del a al con sin para por en ",
		loose:        " es son quiero necesito quisiera este pues ",
		backchannels: []string{"sí", "vale", "ya", "claro", "ajá", "bien", "bueno", "ok", "okay", "de acuerdo", "entiendo", "gracias", "mhm"},
		invites:      " algo más ayudar ayudarle ",
		wh:           " qué quién cuál dónde cuándo cómo cuánto cuánta cuántos cuántas ",
	}
}

func french() lexicon {
	return lexicon{
		fillers:      universalFillers + "euh heu ben bah ",
		dangling:     " le la les une des du mon ma mes votre vos et ou mais parce que de à au aux avec sans pour par dans sur je j'ai ",
		loose:        " un est c'est veux voudrais donc alors ",
		backchannels: []string{"oui", "ouais", "d'accord", "ok", "okay", "bien", "très bien", "je vois", "entendu", "merci", "mhm"},
		invites:      " autre aider ",
		wh:           " que quoi qui quel quelle quels quelles où quand comment combien pourquoi ",
	}
}

func german() lexicon {
	return lexicon{
		fillers:      universalFillers + "äh ähm öh ",
		dangling:     " der die den dem des eine einen einem einer mein meine meinen meinem meiner und oder aber weil dass wenn für von vom zum zur im am ",
		loose:        " ein das mit ist lautet möchte also ",
		backchannels: []string{"ja", "genau", "ok", "okay", "gut", "aha", "ach so", "alles klar", "verstehe", "richtig", "danke", "mhm"},
		invites:      " sonst noch helfen ",
		wh:           " was wer wen wem welche welcher welches welchen wo wann wie warum womit wobei ",
	}
}
