# What a yes to "¿Sigo adelante?" may be made of. Accents do not count. See the English file.

"yes": [sí, sip, afirmativo]

assent:
  - "{vale|ok|okay|okey|dale|venga|va|ajá|órale|listo|hecho|trato hecho|de acuerdo|conforme|por supuesto|desde luego|claro|claro que sí|cómo no|por qué no}"
  - "{correcto|correcta|correctos|exacto|exactamente|efectivamente|cierto|así es|eso es|eso mismo|sin duda|sin problema|no hay problema|con gusto}"
  - "{bien|bueno|perfecto|perfecta|genial|estupendo|fenomenal|excelente|fantástico|magnífico|de maravilla|buena idea}"
  - "{me|nos} {parece|va|viene|queda} {muy|} {bien|perfecto|genial|correcto}"
  - "{me|nos} {sirve|conviene|vale|funciona}"
  - "{lo|} {confirmo|confirmamos|acepto|autorizo}"
  - "{confirmado|confirmar|confirme|confírmelo|estoy de acuerdo|estoy seguro|estoy segura}"
  - "{puede|} {adelante|siga|seguir|sigue|continúe|continuar|proceda|proceder|hágalo|hazlo|hacerlo}"

wishes:
  - "{lo|la|los|las|eso} quiero"
  - "{lo que quiero|lo que necesito|me gustaría|me encantaría|resérvelo|resérvela|reserve|pídalo|envíelo}"

filler:
  - "{por favor|porfa|gracias|muchas gracias|mil gracias|muy amable|señor|señora|señorita}"
  - "{pues|eh|ah|oh|y|entonces|ahora|ya|muy|totalmente|completamente}"
  - "{eso|esto|todo|así|el|la|los|las|lo|un|una|de|del|en|es|está|están|son|sería|suena|datos|información}"
  - "{para|por} {mí|nosotros}"

after_yes: [adiós, hasta luego, eso es todo, quiero]
alone: [por favor]
unfinished: [y, pues, entonces, el, la, de, en, muy, eh]

doubts:
  - "{estoy|estamos|así está|está} bien así"
  - "{así está bien|estoy bien|ya está|sí ya|sí claro ya}"
  - "{yo|me|mi|no|nunca|pero|aunque|o|solo|hasta|quizá|quizás|espere|luego|después|antes|primero|deje|qué|cuánto|cuándo|cómo|dónde}"

roles: [a, al, desde, para, con, por, sin]
excluding: [sin]
undoing:
  - "{cancelo|cancelar|cancele|cancela|cancélelo|cancélela|anulo|anular|anule|anúlelo|anúlela|borro|borrar|borre|elimino|eliminar|elimine|baja}"
  - "{cierro|cerrar|cierre|bloqueo|bloquear|bloquee|suspendo|suspender|cambio|cambiar|cambie|muevo|mover|devolver}"
options: [sí, "no", o]
