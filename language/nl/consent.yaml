# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {twee: "2", drie: "3", vier: "4", vijf: "5", zes: "6", zeven: "7", acht: "8", negen: "9", tien: "10", t: het, das: dat is,
  aub: alstublieft}

"yes": [ja, jazeker, jaa, jep, jup, joa, jawohl]
abroad: [jazeker, akkoord]
rebuttals: [jawel, toch wel]

assent:
  - "{ok|oké|okay|okee|akkoord|in orde|afgesproken|zeker|zeker weten|absoluut|natuurlijk|tuurlijk|uiteraard|vanzelfsprekend|graag}"
  - "{heel graag|met plezier|waarom niet|geen probleem|geen bezwaar|mij best|vooruit|ik zei ja}"
  - "{klopt|kloppen|gegevens kloppen|juist|correct|precies|exact|inderdaad|zo is het|dat is het|dat is hem|dat ben ik|goed begrepen}"
  - "{goed|prima|perfect|uitstekend|top|super|mooi|geweldig|fantastisch|ideaal|fijn|goed idee|past|schikt|dat kan|dat mag|dat lukt}"
  - "{komt goed uit|komt mij goed uit}"
  - "ik {bevestig|ga akkoord|ben akkoord|ben het ermee eens|stem in|accepteer|geef toestemming|weet het zeker}"
  - "{bevestig|bevestigd|bevestigen|mee eens|doorgaan|ga door|ga verder|ga uw gang|ga je gang|gaat u verder|gaat u gang|doen|doen we}"
  - "laten we dat doen"
  - "{doe|doet u|ga|gaat u} {dat|het|} maar {door|verder|}"
  - "{doe|doet u} {dat|het}"

wishes:
  - "{dat|die} {wil|neem|bedoel} ik"
  - "ik {wil|neem} {dat|het|hem|die}"
  - "wat ik {wil|wilde|nodig heb|bedoel}"

orders:
  - "{boek|boeken|reserveer|reserveren|bestel|bestellen|stuur|versturen|betaal|betalen|overmaken|afschrijven|inplannen} {het|hem|} {maar|}"

filler:
  - "{alstublieft|alsjeblieft|bedankt|dank u|dank u wel|dankuwel|dank je|dank je wel|dankjewel|hartelijk dank|heel erg bedankt|meneer}"
  - "mevrouw"
  - "{eh|ehm|uh|ah|oh|nou|dus|en|dan|nu|hoor|heel|erg|helemaal|zo|u mag|u kunt}"
  - "{dat|dit|het|alles|allemaal|de|die|een|op|om|is|zijn|zou zijn|klinkt|lijkt me|lijkt mij}"
  - "{voor mij|voor ons|wat mij betreft}"
  - "gegevens zijn"

after_yes: [ik wil, dag, doei, tot ziens, fijne dag, dat is alles, dat was het, "{het is|} {goed|prima} zo"]
alone: [alstublieft]
unfinished: [en, dus, de, een, op, om, eh, ehm, nou, is]

doubts:
  # "Maar" softens an order, as in "doe maar". Anywhere else it is "but".
  - "{ja maar|nou ja|tja|nou nee|oh ja|laat maar|het is al goed|is al goed|ja dag|ja doei|zal wel}"
  - "{is|zijn|klopt|kan|mag} {dat|dit|het|de|alles}"
  - "{ik|mijn|we|wij|niet|nee|geen|nooit|maar|als|mits|tenzij|of|alleen|behalve|eerst|later|straks|misschien|wacht|laat|houden|wat|hoe}"
  - "{wanneer|waar}"

roles: [van, vanaf, naar, voor, met, aan, tot, zonder]
excluding: [zonder]
undoing:
  - "{annuleer|annuleren|annulering|verwijder|verwijderen|wis|wissen|opzeggen|opzegging|afzeggen|sluit|sluiten|beëindig|beëindigen}"
  - "{stop|stoppen|stopzetten|blokkeer|blokkeren|wijzig|wijzigen|verander|veranderen|verzet|verzetten|verplaats|verplaatsen|vervangen}"
options: [ja, nee, of, anders]
