# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{repetir|repetirlo|repetírmelo|repita|repite|repítalo|repítelo|repítame|me repite|me lo repite|me lo puede repetir|me puede repetir} {|eso|la pregunta|lo último}"
    - "{otra vez|de nuevo|una vez más|cómo|qué|perdón|perdone|disculpe|mande|cómo dice|cómo dijo|qué ha dicho|qué dijo|qué has dicho}"
    - "cuál era la pregunta"
    - "no {le|te|lo|la|} {he oído|he entendido|he escuchado|escuché|entendí|oí|oigo|entiendo} {|bien}"
    - "{dígalo otra vez|vuelva a decirlo|decirlo de nuevo|se ha cortado|se cortó lo último|no me he enterado|no se oye}"
  slower:
    - "{|hable|habla|hablar|un poco|dígalo|repítalo|vaya|ir} más {despacio|lento|lentamente}"
    - "{habla|hablas|va|está hablando} {muy|demasiado} {rápido|deprisa}"
    - "{no tan rápido|no tan deprisa|despacio|despacito|no hable tan rápido|no me da tiempo a apuntarlo}"
  cancel:
    - "{cancelar|cancela|cancele|olvide|olvida|deje|deja} {|eso|esto|todo}"
    - "{cancélelo|olvídelo|olvídalo|déjelo|déjalo|da igual|no importa|pare|basta|he cambiado de opinión|cambié de idea|ya no quiero}"
    - "{mejor lo dejamos|lo dejo para otro día|no quiero seguir|ya no hace falta|no siga|lo haré en otro momento}"
  start_over:
    - "{empezar|volver a empezar|comenzar|empecemos|comencemos|empezamos} {de nuevo|otra vez|desde el principio|desde cero|de cero}"
    - "{empezar|volver a empezar|desde el principio|reiniciar|menú principal|volver al inicio|volver al menú|volver al menú principal}"
    - "ir al principio"
  go_back:
    - "{atrás|volver|regresar|retroceder|volver atrás|vuelva atrás|un paso atrás|deshacer|la pregunta anterior|el paso anterior}"
    - "{volver|vuelva|regresar|regrese} {a la pregunta anterior|al paso anterior|a lo de antes}"
    - "{me he equivocado|me equivoqué|cambiar mi última respuesta|corregir lo que he dicho|le he dado mal el dato anterior}"
  person:
    - "{|un|una|el|algún} {agente|operador|operadora|persona|humano|ser humano|asesor|asesora|representante|empleado|encargado|supervisor|responsable|ejecutivo|gestor}"
    - "{|un|una} {persona real|persona de verdad|agente humano|agente real}"
    - "{alguien|atención al cliente|servicio al cliente|alguien de verdad}"
    - "{hablar|quiero hablar|necesito hablar|comunicarme|puedo hablar} con {alguien|una persona|un agente|un operador|una operadora|un humano|un asesor|el encargado|atención al cliente}"
    - "{páseme|pásame|póngame|ponme|comuníqueme|me pasa|transfiérame|me puede pasar|me comunica} {con|a} {un operador|una persona|un agente|alguien|un humano|un asesor|un supervisor}"
    - "{no quiero hablar con una máquina|estoy harto de hablar con un robot|que me atienda una persona}"
    - "{hay alguien con quien pueda hablar|transfiérame|páseme con un compañero}"
  wait:
    - "{|espere|espera|deme|dame|solo|permítame|aguarde} {un momento|un segundo|un minuto|un momentito|un segundito|un instante|dos minutos}"
    - "{espere|espera|espéreme|momento|no cuelgue|todavía no|ahora vuelvo|a ver|lo estoy buscando|voy a buscarlo|lo tengo por aquí}"
    - "{un momento que lo busco|espere que lo miro|voy a por las gafas}"
    - "{déjeme|déjame} {ver|buscarlo|mirarlo|pensar|comprobarlo|revisar|buscar la factura}"
  ready:
    - "{ya está|ya lo tengo|ya la tengo|lo tengo|aquí está|aquí lo tengo|listo|lista|ya estoy|ya estoy aquí|lo encontré}"
    - "{ya lo he encontrado|sigamos|continúe|ya he vuelto|por dónde íbamos|gracias por esperar}"
  greeting:
    - "{|hola} {buenos días|buen día|buenas|buenas tardes|buenas noches|qué tal|cómo está}"
    - "{hola|aló|hay alguien|hay alguien ahí|sigue ahí|está ahí|me oye|me escucha}"
  language:
    - "{|en|habla|hablas|hablar|hablar en|hábleme en|cambiar a|seguir en|prefiero|solo hablo} {inglés|español|francés|alemán}"
  why:
    - "{por qué|para qué} {|lo necesita|lo quiere|me lo pregunta|quiere saberlo|necesita ese dato|me pide eso|es eso|necesita mi número|quiere mi dirección}"
    - "{es necesario|es obligatorio|tengo que dárselo|qué van a hacer con eso|y eso qué tiene que ver|es seguro decírselo}"
  dont_know:
    - "{no sé|no lo sé|no me lo sé|ni idea|no tengo ni idea|no me acuerdo|no recuerdo|no estoy seguro|no estoy segura|lo he olvidado}"
    - "{se me olvidó|no sabría decirle|prefiero no decirlo}"
    - "no {lo|la} {tengo|recuerdo|encuentro|tengo a mano|tengo aquí|llevo encima}"
    - "{dónde lo encuentro|dónde viene eso|dónde aparece|dónde lo puedo ver|qué número es ese|no tengo ese dato}"
    - "{no sé mi número de cuenta|nunca me lo dieron}"
  ask_first:
    - "{|antes|primero} {tengo una pregunta|una pregunta|una duda|tengo una duda|una consulta}"
    - "{puedo preguntar algo|le puedo hacer una pregunta|puedo hacer una pregunta antes|primero quiero preguntar una cosa}"
    - "antes de seguir una cosa"
  robot:
    - "{eres|es usted|usted es|sos|esto es|hablo con|estoy hablando con} {un robot|una máquina|una persona real|un bot|un humano|una persona|una grabación|una inteligencia artificial}"
    - "{con quién hablo|con quién estoy hablando|eres real|eres humano|es una persona o una máquina}"
  thanks:
    - "{|vale|perfecto|muy bien|genial} {gracias|muchas gracias|mil gracias|muchísimas gracias}"
    - "gracias por {su ayuda|la ayuda|la información|todo}"
    - "{se lo agradezco|muy amable|me ha ayudado mucho}"
  goodbye:
    - "{|gracias|vale} {adiós|hasta luego|chao|hasta pronto|que tenga un buen día}"
    - "{eso es todo|nada más|no necesito nada más|eso era todo} {|gracias}"

other:
  - "{cancelar|anular|cancela} {mi pedido|la reserva|mi tarjeta|mi cita|la suscripción|el pago|la alarma|el contrato}"
  - "{repetir mi pedido|repetir la receta|me han cobrado otra vez|envíelo de nuevo|internet va muy lento|hable más alto|volver a pedir}"
  - "{cuándo empieza|reiniciar el router|cuál es el menú|quiero que me devuelvan el dinero|cuándo vuelve la luz|vuelvan a llamarme}"
  - "{la factura anterior|me equivoqué en una transferencia}"
  - "{no quiero hablar con un agente|no necesito un operador|no me pase con nadie|ya hablé con alguien|el agente me dijo que llamara}"
  - "{mesa para una persona|dos personas|alguien usó mi tarjeta|enviar dinero a una persona|que venga alguien a arreglarlo}"
  - "{añadir a una persona a mi cuenta|necesito un médico|llama a mi madre|horario de atención al cliente}"
  - "{cuánto hay que esperar|llevo dos semanas esperando|pon un temporizador de dos minutos|déjeme ver mi saldo|está listo mi pedido}"
  - "{he encontrado mi tarjeta|tengo un problema|me mudo de casa}"
  - "por qué {es tan alta mi factura|me han cobrado|han bloqueado mi cuenta|no ha llegado|tengo que pagar comisión}"
  - "{no encuentro mi tarjeta|no tengo luz|no tengo agua caliente|no tengo dinero|dónde está mi pedido|no sé cómo pagar}"
  - "{olvidé mi contraseña|no reconozco este cargo|no entiendo mi factura|dónde está la tienda}"
  - "{tengo una pregunta sobre mi factura|hola quiero pagar|buenos días quería reservar|puedo pagar con tarjeta|sí|no|vale}"
  - "{ayuda|está bien|mañana|el segundo|el último|algo más tarde|calle mayor|cómo te llamas|qué hora es}"
  - "{qué puedes hacer|están abiertos|cómo se dice en inglés|un coche alemán|quiero una cita}"
  - "{gracias pero no es eso|gracias y qué pasa con mi factura|eso es todo lo que puedo pagar}"

leads: ["{puede|puedes|podría|podrías|puedo|podemos|quiero|quería|quisiera|necesito|me gustaría|prefiero|vamos a}"]

people: [agente, operador, operadora, persona, humano, asesor, asesora, representante, empleado, encargado, supervisor, responsable,
  ejecutivo, gestor, alguien, cliente, máquina, robot, transfiérame]

reaching:
  - "{hablar|comunicarme|contactar|páseme|pásame|pasarme|póngame|ponme|ponerme|comuníqueme|me pasa|me pase|me pone|me puede pasar} {|ya|directamente} con"
  - "{me atienda|atenderme|páseme a|transfiérame a}"

languages: {en: [inglés], es: [español, castellano], fr: [francés], de: [alemán], it: [italiano], pt: [portugués], nl: [neerlandés, holandés],
  pl: [polaco]}
