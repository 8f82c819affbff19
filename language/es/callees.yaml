# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{hola|diga|dígame|sí|aló|bueno|sí dígame|buenos días|buenas tardes|quién es|quién habla|de parte de quién|con quién hablo|me oye|soy yo|sí soy yo}"
    - "{hola|buenos días|buenas tardes} {soy María|habla Carlos|le atiende Ana en qué puedo ayudarle}"
    - "{no está quiere dejarle un recado|estoy conduciendo|qué quiere|se ha equivocado de número}"
  mailbox:
    - "{deje|deja|grabe|por favor deje} {su mensaje|tu mensaje|un mensaje|su nombre y número} {después de la señal|después del tono|al oír el tono|}"
    - "{ha llamado|has llamado|está llamando|bienvenido} {al buzón de voz|al contestador|al buzón de}"
    - "{el número|el teléfono|la persona|el usuario} {al que llama|que usted marcó|marcado} {no está disponible|está apagado o fuera de cobertura|no existe|está ocupado}"
    - "{en este momento|ahora mismo} {no puedo atenderte|no podemos atender su llamada|no estoy disponible}"
    - "{el buzón está lleno|inténtelo de nuevo más tarde|su llamada será transferida al buzón|te llamaré en cuanto pueda|nuestro horario de atención es|para ventas pulse uno|marque la extensión|presione la tecla}"
  screener:
    - "{si graba su nombre y el motivo de la llamada veré si esta persona está disponible|diga su nombre y el motivo de su llamada|la persona a la que llama usa un servicio de filtro de llamadas|soy el asistente de llamadas}"
  hold:
    - "{por favor espere|no cuelgue|permanezca en la línea|manténgase a la espera} {mientras le comunicamos|mientras transferimos su llamada|}"
    - "{esta llamada puede ser grabada|todos nuestros agentes están ocupados}"

stop_calling:
  fitting:
    - "{no me llame|no me llamen|no me llames|no llamen a este número|no me contacten|no llame} {más|nunca más|de nuevo|}"
    - "{deje|dejen|deja|paren} de {llamarme|llamar|molestarme|llamar a este número}"
    - "no {vuelva|vuelvan|vuelvas} a {llamarme|llamar|contactarme}"
    - "{quíteme|bórreme|sáquenme|eliminen mi número|borren mi número|quiten mi teléfono} de {su lista|la lista|su base de datos}"
    - "no quiero {más llamadas|recibir más llamadas|que me llamen|que me vuelvan a llamar|estas llamadas}"
    - "{déjenme en paz|basta de llamadas|retiro mi consentimiento para las llamadas|estoy harto de sus llamadas}"
  unfitting:
    - "{llámeme|llámenme|vuelva a llamarme|puede llamarme} {más tarde|mañana|luego|al móvil}"
    - "no me {llame|llamen} {por la mañana|antes de las nueve|ahora|señor}"
    - "{no me llamaron|gracias por llamar|por qué me llaman|no dejen de llamarme|no puedo hablar ahora|no me interesa|no|no gracias|nada más|no quiero pagar|no quiero la cita|no quiero más|quite la leche de la lista|borre la alarma|cambiar mi número|no recibo llamadas|no me acuerdo|no me funciona}"
