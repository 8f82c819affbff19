# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [baja, alto, no más mensajes, no mas mensajes, no quiero más mensajes, no quiero mas mensajes, no me escriban, no me escribas,
  dejen de escribirme, deja de escribirme, dejen de enviarme mensajes, no me envíen más mensajes, no me envien mas mensajes]
padding: [por favor, ya, más, mas, gracias]

wrote: [escribió]
from: [de]
headers: [enviado, enviado el, fecha, para, asunto]
original: [mensaje original]
forwarded: [mensaje reenviado, inicio del mensaje reenviado]
closings: [saludos, un saludo, saludos cordiales, atentamente, cordialmente, gracias, muchas gracias]
sent_from: [enviado desde mi, enviado desde outlook, obtener outlook para]
legal: [confidencial, privilegiada, destinatario, por error, prohibida, prohibido, este mensaje, este correo, aviso legal]
references: [pedido, cliente, factura, contrato, cuenta, referencia, reserva, póliza]
absent: [respuesta automática, fuera de la oficina, no se puede entregar]
