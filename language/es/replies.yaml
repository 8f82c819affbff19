# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{creo que|quizás|tal vez|mejor|digamos|pongamos|que sea|qué tal|si puede ser|unos|solo|a ser posible} X"
    - "X {me viene bien|está bien|si es posible|sería perfecto|me va bien|me sirve|como muy tarde|más o menos|en total|si no es molestia|no hay problema}"
    - "{puedo|estoy libre|estoy en casa|estoy disponible|libro|no trabajo|no tengo nada|podemos ir|llegamos} X"
    - "{prefiero|quiero|me gustaría|necesito|puede ser|tienen algo|apúnteme|resérvelo para|por qué no} X"
    - "{somos|seremos|una mesa para|es para} X {personas|adultos|}"
    - "{mi número es|el código es|pone|la lectura es|nací el|fue|empezó|lo compré|mi cita es|me mudo|la fecha es|he dicho} X"
    - "{quiero pagar|voy a pagar|pago|envíe|transfiera|cobre|puedo pagar|costó} X"
    - "{de X a X|entre X y X|a partir de X|antes de X|hasta X|no antes de X|cámbielo a X|quería decir X|X para X|a nombre de ana X}"
  unfitting:
    - "{no puedo|estoy ocupado|estoy ocupada|trabajo|estoy fuera|no estoy|estoy de viaje|estoy de vacaciones|no hay nadie en casa|no quiero|no me viene bien} X"
    - "X {no puedo|no me viene bien|es imposible|estoy ocupado|me viene mal|trabajo|no|no estoy|es muy tarde|es demasiado|no me sirve|tengo médico|estoy fuera}"
    - "{no|cualquier día menos|excepto|todo menos|nunca|tengo médico|tengo una reunión|tengo otros planes} X"
    - "{ya llamé|hablé con alguien|volveré a llamar|se lo digo|están cerrados|qué tiempo hace} X"
    - "{deme X minutos|espere X momento|tengo X pregunta|llevo X minutos esperando|se lo he dicho X veces|tengo X años|X cosa más}"
names:
  fitting:
    - "{soy|me llamo|es|mi nombre es|a nombre de|} {juan|maría garcía|lópez|carmen ruiz|pedro|josé luis fernández|ana martínez|mohamed|lucía torres|iñaki etxeberria}"
    - "{soy|} {rosa|dolores|pilar|paz|luz|ángel|blanco|moreno|delgado|bravo|señor díaz|señora de la fuente|mercedes|domingo}"
  unfitting:
    - "{es|} {urgente|importante|una emergencia|complicado|privado|ridículo|confidencial|una vergüenza|muy tarde}"
    - "estoy {enfadado|enojada|ocupado|conduciendo|harto|cansada|esperando|perdido}"
    - "{tengo prisa|da igual|dese prisa|fuga de gas|sin luz|reclamación|factura|reembolso|prefiero no decirlo|anónimo|qué más da}"
descriptions:
  fitting:
    - "{describa el problema|qué ha pasado|cuál es el problema|cuál es el motivo|cuál es su mensaje|algún comentario|cuénteme qué ocurre}"
    - "{en qué podemos ayudarle|por qué|explique brevemente|qué síntomas tiene|de qué se trata|alguna petición especial|cuál es su queja}"
    - "{descripción|detalles|consulta|mensaje|motivo|problema}"
  unfitting:
    - "{qué calle|cuál es su dirección|en qué ciudad|dónde vive|qué producto|qué empresa|cómo se llama|qué modelo|cuál es la referencia}"
    - "{para quién es|qué color|adónde va|calle|ciudad|empresa|destino}"
facts:
  fitting:
    - "{|es|vivo en|está en|trabajo en|se llama} {calle mayor|avenida del sol 12|madrid|plaza del gas|el plan básico|camino del agua 3|buenos aires|seat ibiza|azul oscuro|construcciones pérez|paracetamol}"
  unfitting:
    - "{huele a gas|no tengo luz|se ha roto la caldera|he perdido la tarjeta|mi factura está mal|quiero pagar|necesito ayuda}"
    - "{quiero poner una queja|no funciona nada|cuánto debo|a qué hora cierran|cuándo llega|qué quiere decir|ya se lo he dicho}"
    - "{es urgente|no es asunto suyo|esto es ridículo|tengo prisa|no me acuerdo}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|ah} {exacto|perfecto|estupendo|genial|correcto|cierto|desde luego|por supuesto|efectivamente|muy bien|fenomenal|entendido|ya veo|eso es|así es|excelente|comprendo}"
    - "{sin problema|no hay problema|no pasa nada|no se preocupe|qué bien|qué bueno|menos mal|vaya|anda|madre mía|en serio|no me diga}"
    - "{qué pena|muchas gracias|muy amable|me parece bien|tiene sentido|bueno saberlo|le escucho|siga|dale|órale|tiene razón}"
  unfitting:
    - "{no|no gracias|eso no|espere|espera|pare|basta|un momento|perdón|oiga|hola|escuche|operador|agente|una persona|ayuda|repita}"
    - "{otra vez|cancelar|atrás|más despacio|adiós|déjelo}"
    - "{pero|en realidad|una pregunta|qué|cuánto|cuándo|por qué|dónde|cuál|no es correcto|está mal|no entiendo|no le oigo|es muy caro}"
    - "{es urgente|quiero|necesito|quizás}"
    - "{mi saldo|factura|pagar|cita|reclamación|mañana|hoy|el lunes|dos|veinte euros|el primero|el otro|más tarde|grande|con tarjeta}"
    - "madrid"
