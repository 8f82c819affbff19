# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing.
intents:
  repeat:
    - "{repetir|repetirlo|repita|repite|repítalo|repítelo|repita la pregunta|otra vez|cómo|qué|perdón|mande|cómo dice|qué ha dicho|puede repetir eso}"
    - "no {le|te|lo} {he oído|he entendido|escuché|entendí}"
  slower:
    - "{|hable|habla|un poco} más {despacio|lento|lentamente}"
    - "{habla muy rápido|va demasiado rápido|no tan rápido|despacio}"
  cancel:
    - "{cancelar|cancela|cancele|cancélelo|olvídelo|olvídalo|déjelo|déjalo|da igual|no importa|he cambiado de opinión|ya no quiero|mejor lo dejamos}"
  start_over:
    - "{empezar|volver a empezar|empezar de nuevo|volver a empezar de nuevo|empecemos otra vez|desde el principio|menú principal|volver al inicio}"
  go_back:
    - "{atrás|volver|volver atrás|vuelva atrás|un paso atrás|la pregunta anterior|volver a la pregunta anterior|me he equivocado|cambiar mi última respuesta}"
  person:
    - "{|un|una} {agente|operador|operadora|persona|humano|asesor|persona real|representante|alguien}"
    - "{hablar|quiero hablar|necesito hablar} con {alguien|una persona|un agente|un operador|una operadora|un humano|un asesor|el encargado|atención al cliente}"
    - "{páseme|pásame|póngame|ponme|comuníqueme|me pasa|transfiérame} {con|a} {un operador|una persona|un agente|alguien|un humano|un asesor|un supervisor}"
    - "{no quiero hablar con una máquina|que me atienda una persona|atención al cliente}"
  wait:
    - "{un momento|espere|espera|un segundo|un minuto|un momentito|espere un momento|deme un minuto|dame dos minutos|déjeme ver|déjeme buscarlo|lo estoy buscando}"
  ready:
    - "{ya está|ya lo tengo|lo tengo|aquí está|listo|lista|ya estoy|lo encontré|sigamos|continúe}"
  greeting:
    - "{hola|buenos días|buenas|buenas tardes|buenas noches|hay alguien|sigue ahí|me oye}"
  language:
    - "{|en|habla|hablar|hablar en|cambiar a} {inglés|español|francés|alemán}"
  why:
    - "{por qué|para qué|por qué lo necesita|para qué lo necesita|por qué me lo pregunta|para qué quiere saberlo|es necesario|para qué necesita ese dato}"
  dont_know:
    - "{no sé|no lo sé|ni idea|no lo tengo|no me acuerdo|no lo recuerdo|no lo encuentro|no estoy seguro|no lo tengo a mano|dónde lo encuentro|dónde viene eso|lo he olvidado}"
  ask_first:
    - "{tengo una pregunta|una pregunta|puedo preguntar algo|puedo hacer una pregunta antes|antes una duda|primero quiero preguntar una cosa}"
  robot:
    - "{eres|es usted|hablo con|estoy hablando con} {un robot|una máquina|una persona real|un bot|un humano|una persona}"

other:
  - "{cancelar mi pedido|cancelar la reserva|cancelar mi tarjeta|repetir mi pedido|internet va muy lento|volver a pedir|cuándo empieza|quiero que me devuelvan el dinero}"
  - "{no quiero hablar con un agente|no necesito un operador|ya hablé con alguien|mesa para una persona|dos personas|alguien usó mi tarjeta|enviar dinero a una persona}"
  - "{cuánto hay que esperar|está listo mi pedido|tengo un problema|por qué es tan alta mi factura|no encuentro mi tarjeta|no tengo luz|dónde está mi pedido|no sé cómo pagar}"
  - "{tengo una pregunta sobre mi factura|hola quiero pagar|sí|no|vale|gracias|adiós|mañana|el segundo|cómo te llamas|qué hora es|cómo se dice en inglés|quiero una cita}"

leads: ["{puede|puedes|podría|puedo|podemos|quiero|quisiera|necesito|me gustaría}"]

reaching: ["{hablar|páseme|pásame|póngame|comuníqueme} con"]

languages: {en: [inglés], es: [español, castellano], fr: [francés], de: [alemán]}
