# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{|dat|het|de vraag} {|nog eens|nog een keer|even} herhalen"
    - "{herhaal|herhaalt u} {|dat|de vraag}"
    - "{nog een keer|nog eens|wat|wablief|pardon|sorry|hè|wat zegt u|wat zei u|wat zeg je|wat was dat|wat was de vraag|zeg dat nog eens}"
    - "{dat nog een keer zeggen|u viel weg|ik hoor u slecht}"
    - "{ik heb het|ik heb u|dat heb ik} niet {|goed} {verstaan|gehoord|begrepen}"
    - "ik {versta|verstond} {u|het} niet"
  slower:
    - "{|iets|wat|een beetje} {langzamer|trager|rustiger} {|praten|spreken}"
    - "{praat|spreek|praat u} {langzamer|wat langzamer|niet zo snel}"
    - "{langzaam|niet zo snel|u praat te snel|het gaat te snel|te snel|ik kan het niet bijhouden}"
  cancel:
    - "{annuleren|annuleer|stop|stoppen|afbreken|vergeet} {|het|dat|dit|alles|maar|het maar}"
    - "{laat maar|laat maar zitten|laat maar hangen|hou maar op|het hoeft niet meer|hoeft niet meer|toch maar niet|ik heb me bedacht}"
    - "{ik ben van gedachten veranderd|ik wil niet meer|ik doe het een andere keer|ik wil niet verder}"
  start_over:
    - "{|helemaal} {opnieuw|van voren af aan|vanaf het begin} {beginnen|starten}"
    - "{opnieuw|begin opnieuw|vanaf het begin|laten we opnieuw beginnen|hoofdmenu|naar het hoofdmenu|terug naar het hoofdmenu}"
    - "terug naar het begin"
  go_back:
    - "{terug|ga terug|teruggaan|een stap terug|vorige|vorige vraag|terug naar de vorige vraag|ongedaan maken}"
    - "{ik heb me vergist|ik heb een fout gemaakt|ik zei het verkeerd|mijn vorige antwoord wijzigen}"
  person:
    - "{|een|de|uw} {medewerker|medewerkster|mens|persoon|klantenservice|klantendienst|adviseur|telefonist|leidinggevende|manager|collega|operator}"
    - "{iemand|echt mens|een echt mens|een echte medewerker|een echt persoon|iemand van de klantenservice}"
    - "{|met|ik wil|ik wil met} {een medewerker|een mens|iemand|een persoon|een echt mens|de klantenservice} {spreken|praten}"
    - "{verbind me door met|verbind mij door met|doorverbinden met|geef me|mag ik} {een medewerker|iemand|een mens|de klantenservice}"
    - "{ik wil niet met een computer praten|ik ben die robot zat|verbind me door|doorverbinden|mij doorverbinden|me doorverbinden}"
    - "ik wil iemand aan de lijn"
  wait:
    - "{|een|één|wacht een|geef me een} {moment|momentje|ogenblik|ogenblikje|seconde|minuutje}"
    - "{wacht|wacht even|wacht u even|even wachten|even geduld|blijf aan de lijn|nog niet|ik ben zo terug|geef me twee minuten}"
    - "{ik zoek het op|ik zoek het even op|ik pak het erbij|ik ben aan het zoeken|momentje ik zoek het|ik pak mijn bril}"
    - "{even|laat me even|ik moet even} {kijken|zoeken|denken|nadenken|de rekening pakken}"
  ready:
    - "{ik heb het|ik heb hem|hebbes|gevonden|ik heb het gevonden|hier is het|ik ben klaar|ik ben zover|ik ben er weer|daar ben ik weer}"
    - "{ga verder|ga door|waar waren we|bedankt voor het wachten}"
  greeting:
    - "{|hallo} {goedemorgen|goedemiddag|goedenavond|goedendag|goeiedag|goeiemorgen}"
    - "{hallo|hoi|bent u er nog|is daar iemand|hoort u mij|hoe gaat het}"
  language:
    - "{|in het|spreekt u|spreek je|verder in het|liever in het|liever|ik spreek alleen|kan het in het} {engels|nederlands|frans|duits}"
  why:
    - "{waarom|waarvoor} {|dan|is dat|vraagt u dat|hebt u dat nodig|heeft u dat nodig|wilt u dat weten|heeft u mijn nummer nodig|wilt u mijn adres}"
    - "{hoezo|waar is dat voor|waar heeft u dat voor nodig|moet dat|is dat nodig|is dat verplicht|wat doet u daarmee}"
    - "wat heeft dat ermee te maken"
  dont_know:
    - "{|dat|die} {weet|heb} ik {niet|niet meer|niet bij de hand|niet uit mijn hoofd|niet bij me}"
    - "{ik weet het niet|ik weet het niet meer|weet niet|geen idee|ik heb geen idee|ik weet het niet zeker|ik ben het vergeten}"
    - "{ben ik vergeten|ik kan het niet vinden|ik heb het niet bij de hand|ik weet mijn nummer niet|waar vind ik dat|waar staat dat}"
    - "{waar kan ik dat vinden|welk nummer bedoelt u|dat zeg ik liever niet}"
  ask_first:
    - "ik heb {|eerst|nog|eerst nog} een {vraag|vraagje}"
    - "{een vraagje|even een vraag|mag ik iets vragen|mag ik eerst iets vragen|ik wil eerst iets weten}"
  robot:
    - "{bent u|ben je|ben jij|is dit|spreek ik met|praat ik met} {een robot|een mens|een computer|een bot|een machine|een echt mens|een echt persoon|een bandje|ai}"
    - "{met wie spreek ik|bent u echt|is dit een mens of een computer}"
  thanks:
    - "{|oké|prima|top|mooi} {bedankt|dank u|dank je|dank u wel|dank je wel|hartelijk dank}"
    - "bedankt voor {uw hulp|de hulp|de informatie}"
    - "{u heeft me goed geholpen|dat is erg aardig}"
  goodbye:
    - "{|bedankt|oké} {doei|tot ziens|tot horens|fijne dag|tot de volgende keer}"
    - "{dat is alles|dat was het|dat was alles|verder niets|meer heb ik niet nodig} {|bedankt}"

other:
  - "{mijn bestelling|de afspraak|mijn abonnement|de betaling|mijn wekker|alle herinneringen|mijn contract} {annuleren|stoppen|opzeggen}"
  - "{annuleer mijn alarm|annuleer de reservering|mijn bestelling herhalen|een herhaalrecept|speel dat nummer nog een keer}"
  - "{stuur het opnieuw|het internet is langzaam|praat harder|ik wil mijn geld terug|bel me terug|wanneer is de stroom terug}"
  - "{wanneer begint het|de router opnieuw opstarten|de vorige rekening|ik heb verkeerd overgemaakt}"
  - "{ik wil geen medewerker spreken|ik heb geen medewerker nodig|verbind me niet door|ik heb al iemand gesproken}"
  - "{de medewerker zei dat ik moest bellen|een tafel voor één persoon|twee personen|iemand heeft mijn pas gestolen}"
  - "{stuur iemand om het te maken|een persoon toevoegen|ik heb een dokter nodig|bel mijn moeder|openingstijden van de klantenservice}"
  - "{hoe lang moet ik wachten|ik wacht al twee weken|zet een timer op twee minuten|laat mijn saldo zien|is mijn bestelling klaar}"
  - "{ik heb mijn pas gevonden|ik heb een probleem|ik zoek een hotel|ik ga verhuizen}"
  - "waarom {is mijn rekening zo hoog|is dit afgeschreven|is mijn pas geblokkeerd|is het niet bezorgd|moet ik kosten betalen}"
  - "{ik kan mijn pas niet vinden|ik heb geen stroom|ik heb geen warm water|waar is mijn pakket|ik weet niet hoe ik moet betalen}"
  - "{ik ben mijn wachtwoord vergeten|ik begrijp mijn rekening niet|waar vind ik een winkel}"
  - "{ik heb een vraag over mijn rekening|hallo ik wil betalen|kan ik met een kaart betalen|ja|ja maar|doe maar|maar|nee|oké|help}"
  - "{morgen|de tweede|de laatste|iets later|kerkstraat|hoe heet je|hoe laat is het|wat voor weer is het|bent u open}"
  - "{hoe zeg je dat in het engels|een duitse auto|ik wil een afspraak}"
  - "{bedankt maar dat klopt niet|bedankt en hoe zit het met mijn rekening|dat is alles wat ik kan betalen}"

leads: ["{kunt u|kan u|kun je|kan je|wilt u|zou u|kan ik|mag ik|kunnen we|ik wil|ik zou|ik moet} {|graag|alstublieft|even}"]

people: [medewerker, medewerkster, mens, persoon, klantenservice, klantendienst, adviseur, telefonist, leidinggevende, manager, collega,
  operator, iemand, computer, robot, verbind, doorverbinden]

reaching:
  - "{door|doorverbinden|doorverbonden|doorverbonden worden|spreken|praten} {met|naar}"
  - "geef {me|mij} {|gewoon|maar|nu}"
  - "X {spreken|praten|te spreken|aan de lijn|aan de telefoon|doorverbinden}"

languages: {en: [engels], es: [spaans], fr: [frans], de: [duits], it: [italiaans], pt: [portugees], nl: [nederlands, vlaams], pl: [pools]}
