# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {due: "2", tre: "3", quattro: "4", cinque: "5", sette: "7", otto: "8", nove: "9", dieci: "10", daccordo: d accordo,
  vabene: va bene}

"yes": [sì, sii, sisi, affermativo, sissignore]
abroad: [va bene, d'accordo, certamente]

assent:
  - "{ok|okay|va bene|va benissimo|va benone|d'accordo|certo|certo che sì|ma certo|ma sì|certamente|sicuro|sicuramente|senz'altro}"
  - "{assolutamente|ovvio|ovviamente|naturalmente|volentieri|con piacere|come no|perché no|affare fatto|ci sto|ho detto di sì}"
  - "{esatto|esatta|esatti|esattamente|giusto|giusta|giusti|corretto|corretta|corretti|corrette|vero|proprio così|è così|è quello}"
  - "{è quella|sono io|nessun problema|non c'è problema|senza problemi|ha capito bene}"
  - "{bene|benissimo|perfetto|perfetta|ottimo|ottima idea|buona idea|fantastico|eccellente|splendido|magnifico|ideale}"
  - "{mi|ci} {va|sta|sembra|pare} {bene|benissimo|giusto|perfetto|corretto}"
  - "è tutto {corretto|giusto|esatto|ok|perfetto|a posto}"
  - "{lo|la|le|} {confermo|confermiamo|accetto|autorizzo|approvo|acconsento}"
  - "{confermato|confermata|conferma|confermi|confermare|sono d'accordo|siamo d'accordo|sono sicuro|sono sicura|do il consenso}"
  - "{proceda|procedi|procediamo|procedere|vada|vai|avanti|vada avanti|andiamo avanti|continui|continua|continuare|prosegua|faccia}"
  - "{lo faccia|fallo|farlo|facciamolo|facciamo così}"

wishes:
  - "{lo|la|li|le} {voglio|prendo|vorrei}"
  - "{quello che|ciò che} {voglio|volevo|mi serve|ho chiesto}"

orders:
  - "{prenoti|prenota|prenotare|prenotalo|ordini|invii|invia|inviare|mandi|paghi|paga|pagare|addebiti|addebitare|registri}"

filler:
  - "{per favore|per piacere|per cortesia|prego|grazie|grazie mille|tante grazie|molte grazie|la ringrazio|molto gentile|signore|signora}"
  - "{eh|ehm|ah|oh|beh|allora|dunque|quindi|e|ora|adesso|molto|davvero|proprio|pure|dai|può|puoi}"
  - "{questo|quello|tutto|tutti|così|il|lo|la|l|i|gli|le|un|una|di|del|della|è|sono|sarebbe|sembra}"
  - "per {me|noi}"
  - "{dati|informazioni} sono"

after_yes: [voglio, vorrei, arrivederci, buona giornata, è tutto, "{va bene|bene} così", "{tutto|} a posto {così|}", già]
alone: [per favore]
unfinished: [e, allora, quindi, il, lo, la, un, una, di, molto, eh, ehm]

doubts:
  # Without its accent, "si" is "one" or "itself".
  - "{si può|si fa|si deve|si paga|si vedrà|sto bene|sono a posto|sì come no|ah sì|va beh|vabbè|mah|boh|magari}"
  - "{io|mi|mio|mia|no|non|mai|ma|però|se|o|oppure|solo|tranne|forse|credo|aspetti|dopo|poi|prima|lasci|cosa|quanto|quando|come|dove}"

roles: [a, al, alle, da, dal, per, con, senza]
excluding: [senza]
undoing:
  - "{annull|cancell|elimin|spost|disattiv|rimbors}{o|a|i|are|iamo|alo|ala|arlo|arla}"
  - "{disdico|disdire|disdica|disdetta|chiudo|chiudere|chiuda|blocco|bloccare|blocchi|blocca|sospendo|sospendere|sospenda|cambio}"
  - "{cambiare|cambi|modifico|modificare|modifichi|annullamento}"
options: [sì, "no", o, oppure, altrimenti]
