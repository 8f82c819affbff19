# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [sair, descadastrar, não quero mais mensagens, nao quero mais mensagens, não quero receber mais mensagens, pare de enviar mensagens,
  parem de enviar mensagens, pare de me mandar mensagens]
padding: [por favor, obrigado, obrigada]

wrote: [escreveu]
from: [de]
headers: [enviado, enviada, enviada em, data, para, assunto]
original: [mensagem original]
forwarded: [mensagem encaminhada, início da mensagem encaminhada]
closings: [atenciosamente, cumprimentos, com os melhores cumprimentos, abraços, obrigado, obrigada, att]
sent_from: [enviado do meu, enviado de meu, obter o outlook para]
legal: [confidencial, confidenciais, privilegiada, destinatário, por engano, proibida, proibido, esta mensagem]
references: [pedido, encomenda, cliente, fatura, contrato, conta, referência, reserva]
absent: [resposta automática, ausência temporária, não é possível entregar]
