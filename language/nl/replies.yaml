# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{ik denk|misschien|liever|het liefst|zeg maar|doe maar|wat dacht u van|ongeveer|alleen|graag|maak er maar} X"
    - "X {komt goed uit|is goed|als het kan|zou perfect zijn|is prima|kan ik|heb ik tijd|ben ik thuis|uiterlijk|in totaal|is geen probleem|ben ik vrij|hoef ik niet te werken|schikt}"
    - "{ik kan|ik wil|ik wil graag|kan het|heeft u iets|we komen|waarom niet} X"
    - "{we zijn met|een tafel voor|het is voor} X {personen|volwassenen|}"
    - "{mijn nummer is|de code is|er staat|de meterstand is|ik ben geboren op|dat was|het begon|mijn afspraak is|ik verhuis|ik zei} X"
    - "{ik wil X betalen|ik betaal X|maak X over|schrijf X af|ik kan X betalen|het kostte X|ik ben X thuis|ik ben X vrij|ik heb X tijd}"
    - "{van X tot X|tussen X en X|vanaf X|voor X|tot X|niet voor X|verander het in X|ik bedoelde X|X voor X|op naam van anna X}"
  unfitting:
    - "{ik kan niet|niet|behalve|alleen niet|zeker niet|elke dag behalve|ik werk|liever niet} X"
    - "X {kan ik niet|komt niet uit|lukt niet|ben ik bezet|moet ik werken|werk ik|ben ik er niet|is lastig|heb ik geen tijd|ben ik op vakantie|is te laat|is te veel|ben ik weg|is er niemand thuis|moet ik naar de tandarts|niet}"
    - "ik {ben X bezet|kan X niet|ben X niet thuis|ben X op vakantie|heb X geen tijd|moet X werken|heb X al gebeld|bel X terug|heb X een vergadering}"
    - "{geef me X minuten|X moment|ik heb X vraag|ik wacht al X minuten|dat heb ik al X keer gezegd|ik ben X jaar}"
    - "{wat voor weer wordt het X|bent u X gesloten}"
names:
  fitting:
    - "{ik ben|ik heet|met|u spreekt met|mijn naam is|} {jan|anna de vries|jansen|pieter van den berg|sanne|mohamed el idrissi|els peeters|willem bakker|nguyen|fleur van dijk}"
    - "{ik ben|} {de jong|de groot|visser|smit|bos|kok|roos|meneer mulder|mevrouw de wit|dokter maes}"
  unfitting:
    - "{het is|dat is|} {dringend|belangrijk|een noodgeval|ingewikkeld|privé|belachelijk|vertrouwelijk|schandalig|te laat}"
    - "ik ben {boos|bezig|onderweg|het zat|moe|in de war|kwaad|ziek}"
    - "{ik heb haast|maakt niet uit|schiet op|gaslek|stroomstoring|klacht|rekening|spoed|anoniem|zeg ik niet}"
descriptions:
  fitting:
    - "{beschrijf het probleem|wat is er gebeurd|wat is het probleem|wat is de reden|wat is uw bericht|opmerkingen|waar gaat het over}"
    - "{waarmee kunnen we helpen|waarom|wat is er aan de hand|vertel kort|wat zijn uw klachten|speciale wensen|omschrijving|bericht}"
    - "{reden|probleem}"
  unfitting:
    - "{welke straat|wat is uw adres|in welke plaats|waar woont u|welk product|welk bedrijf|wat is de naam|welk model|wat is het kenmerk}"
    - "{voor wie is het|welke kleur|waar gaat u heen|straat|plaats|bedrijf|bestemming}"
facts:
  fitting:
    - "{|dat is|ik woon in de|in|ik werk bij|het heet} {kerkstraat|stationsweg 12|amsterdam|de markt|het basispakket|waterlaan 3|antwerpen|opel corsa|donkerblauw|jansen bv|paracetamol}"
  unfitting:
    - "{ik ruik gas|ik heb geen stroom|mijn ketel is kapot|ik ben mijn pas kwijt|mijn rekening klopt niet|ik wil betalen}"
    - "{ik heb hulp nodig|ik wil een klacht indienen|niets werkt|hoeveel moet ik betalen|hoe laat sluit u|wanneer komt het|wat bedoelt u}"
    - "{dat heb ik al gezegd|het is dringend|dat gaat u niets aan|dit is belachelijk|ik heb haast|weet ik niet meer}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|oh} {klopt|perfect|super|prima|geweldig|absoluut|natuurlijk|zeker|inderdaad|in orde|begrepen|heel goed|mooi|fijn|top|duidelijk|logisch}"
    - "{geen probleem|geeft niet|geen punt|echt waar|nou goed|o jee|jeetje|jammer|gelukkig|hartelijk dank|heel vriendelijk}"
    - "{goed om te weten|klinkt goed|ik luister|dat snap ik|u heeft gelijk|zal ik doen}"
  unfitting:
    - "{nee|nee bedankt|dat niet|stop|ho|moment|wacht even|sorry|hallo|luister|medewerker|een mens|help|herhalen|nog een keer|annuleren}"
    - "{terug|langzamer|doei|laat maar}"
    - "{maar|ja maar|eigenlijk|een vraag|wat|hoeveel|wanneer|waarom|waar|welke|fout|klopt niet|snap ik niet|te duur|het is dringend}"
    - "{ik wil|ik moet|misschien}"
    - "{mijn saldo|rekening|betalen|afspraak|klacht|morgen|vandaag|maandag|twee|twintig euro|de eerste|de andere|later|groot|met pin}"
    - "amsterdam"
