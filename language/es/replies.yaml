# Model-written examples of replies to a question, and of questions. {a|b|} stands for a, b or nothing.

# X stands for a value, such as a day, a time or a number.
values:
  fitting:
    - "{creo que|quizás|mejor|prefiero|quiero|me gustaría|puedo|estoy libre|qué tal|somos|una mesa para|mi número es|nací el|fue|a partir de} X"
    - "X {me viene bien|está bien|si es posible|personas|sería perfecto|me va bien}"
  unfitting:
    - "{no puedo|estoy ocupado|estoy ocupada|trabajo|estoy fuera|no estoy|cualquier día menos|excepto|tengo médico|ya llamé|estoy de vacaciones} X"
    - "X {no puedo|no me viene bien|es imposible|estoy ocupado|me viene mal|trabajo|no}"
    - "{deme X minutos|espere X momento|tengo X pregunta|llevo X minutos esperando}"
names:
  fitting: ["{soy|me llamo|es|} {juan|maría garcía|lópez|carmen ruiz|pedro}"]
  unfitting: ["{es|} {urgente|importante|una emergencia|complicado|privado}", "{estoy enfadado|tengo prisa|da igual}"]
descriptions:
  fitting: ["{describa el problema|qué ha pasado|cuál es el motivo|cuál es su mensaje|algún comentario|cuénteme qué ocurre|en qué podemos ayudarle|por qué|descripción|detalles|consulta}"]
  unfitting: ["{qué calle|cuál es su dirección|en qué ciudad|dónde vive|qué producto|qué empresa|cómo se llama|qué modelo}"]
facts:
  fitting: ["{|es|vivo en|está en} {calle mayor|avenida del sol 12|madrid|plaza del gas|el plan básico}"]
  unfitting: ["{huele a gas|no tengo luz|quiero pagar|cuánto debo|a qué hora cierran|ya se lo he dicho|es urgente|necesito ayuda}"]

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{exacto|perfecto|estupendo|genial|correcto|cierto|desde luego|por supuesto|efectivamente|muy bien|fenomenal|entendido|ya veo|eso es|sin problema|no hay problema|qué bien|vaya|en serio|muchas gracias}"
  unfitting:
    - "{no|espere|espera|pare|un momento|perdón|oiga|operador|agente|ayuda|repita|cancelar|pero|qué|cuánto|cuándo|no es correcto|no entiendo|mi saldo|mañana|quiero|adiós}"
