# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {dos: "2", tres: "3", cuatro: "4", cinco: "5", seis: "6", siete: "7", ocho: "8", nueve: "9", diez: "10", xfa: por favor}

"yes": [sí, sip, sii, siii, simón, afirmativo]
abroad: [sí, de acuerdo, por supuesto]

assent:
  - "{vale|ok|okay|okey|dale|venga|va|sale|ajá|órale|ándale|listo|hecho|trato hecho|de acuerdo|conforme|de una|va que va|por supuesto}"
  - "{desde luego|claro|cómo no|por qué no|obvio|faltaría más}"
  - "{claro|por supuesto|desde luego|seguro|he dicho|le digo|dije|me temo} que sí"
  - "{correcto|correcta|correctos|correctas|exacto|exacta|exactamente|efectivamente|en efecto|cierto|así es|eso es|eso mismo|justo}"
  - "{tal cual|sin duda|sin problema|sin problemas|no hay problema|ningún problema|con gusto|con mucho gusto|encantado|encantada}"
  - "{en orden|definitivamente|absolutamente}"
  - "{bien|bueno|perfecto|perfecta|perfectamente|genial|estupendo|fenomenal|excelente|fantástico|magnífico|maravilloso|ideal}"
  - "{de maravilla|de lujo|buena idea|buenísimo|bárbaro|chévere|súper|guay}"
  - "{me|nos} {parece|va|viene|queda} {muy|} {bien|perfecto|genial|correcto|fenomenal|estupendo}"
  - "{me|nos} {sirve|conviene|vale|funciona|cuadra|encaja|acomoda}"
  - "{lo|la|se lo|le|} {confirmo|confirmamos|acepto|aceptamos|autorizo|apruebo}"
  - "{confirmado|confirmada|confirmar|confirme|confirma|confírmelo|confírmela|confírmalo|aceptar|aceptado|estoy de acuerdo}"
  - "{estamos de acuerdo|estoy conforme|estoy seguro|estoy segura|doy mi consentimiento|soy yo|ese es|esa es|lo ha entendido bien}"
  - "{puede|puedes|podemos|} {adelante|siga|seguir|sigue|sigamos|continúe|continúa|continuar|proceda|procede|proceder|hágalo|hazlo|hacerlo|hagámoslo|vamos allá} {con|}"
  - "sí {es|son|está|están} {todo|} {correcto|correcta|correctos|bien|perfecto|así|eso|cierto|verdad}"
  - "sí {me|nos} {parece|va|viene} {muy|} {bien|perfecto}"

wishes:
  - "{lo|la|los|las|eso} {quiero|queremos|necesito|deseo}"
  - "{lo que quiero|lo que quería|lo que necesito|lo que pedí|me gustaría|me encantaría|me interesa|me lo quedo}"

orders:
  - "{puede|} {reserve|reserva|reservar|pida|envíe|envía|enviar|mande|pague|pagar|cobre|cobra|cobrar|cargue|agende|tramite|apunte|anote}"
  - "{resérve|pída|envíe|mánde|págue|cóbre|cárgue|agénde|tramíte|apúnte|reservar|enviar|cobrar}{lo|la}"

filler:
  - "{por favor|porfa|gracias|muchas gracias|muchísimas gracias|mil gracias|muy amable|se lo agradezco|si es tan amable|señor|señora}"
  - "{señorita|hombre|gracias por su ayuda}"
  - "{pues|eh|em|ah|oh|y|entonces|ahora|ya|muy|totalmente|completamente|usted}"
  - "{eso|esto|ello|todo|todos|así|el|la|los|las|lo|un|una|de|del|en|es|está|están|son|sería|suena|parece}"
  - "{para|por} {mí|nosotros}"
  - "{datos|información} {es|son|está|están}"

after_yes: [adiós, hasta luego, eso es todo, nada más, quiero, buen día, "{así está bien|está bien así}"]
alone: [por favor]
unfinished: [y, pues, entonces, el, la, de, en, muy, eh, em, un, una]

doubts:
  - "{estoy bien|estamos bien|estoy bien así|ya está|sí ya|sí claro ya|ya ya|sí hombre|venga ya|ya veremos|ah sí}"
  # Without its accent, "si" begins a condition.
  - "si {es|son|está|están|fuera|sería|todo es|todo está|eso es|puede}"
  - "{yo|me|mi|no|ni|nunca|tampoco|pero|aunque|o|solo|salvo|menos|hasta|quizá|quizás|creo|espere|luego|después|antes|primero|deje|qué}"
  - "{cuánto|cuándo|cómo|dónde}"

roles: [a, al, desde, para, con, por, sin]
excluding: [sin]
undoing:
  - "{cancel|anul|borr|elimin|bloque|cambi}{o|ar|e|a|elo|ela|alo|ala|arlo|arla|amos}"
  - "{cancelación|anulación|baja|cierro|cerrar|cierre|ciérrela|suspendo|suspender|suspenda|muevo|mover|devuelvo|devolver|quito|quitar}"
  - "quite"
options: [sí, "no", o]
