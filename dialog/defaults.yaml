# The standard responses. A list gives variants. Other languages get the English.
welcome:
  en: Hello, how can I help?
  es: Hola, ¿en qué puedo ayudarle?
  fr: Bonjour, comment puis-je vous aider ?
  de: Guten Tag, wie kann ich helfen?
fallback:
  en: Sorry, I didn't understand that. Could you put it another way?
  es: Perdone, no le he entendido. ¿Puede decirlo de otra forma?
  fr: Pardon, je n'ai pas compris. Pouvez-vous le dire autrement ?
  de: Entschuldigung, das habe ich nicht verstanden. Können Sie es anders sagen?
partial_match:
  en: Did you mean ${choices}?
  es: ¿Se refiere a ${choices}?
  fr: Voulez-vous dire ${choices} ?
  de: Meinten Sie ${choices}?
error:
  en: Sorry, something went wrong on my side.
  es: Lo siento, ha habido un problema por mi parte.
  fr: Pardon, un problème est survenu de mon côté.
  de: Entschuldigung, bei mir ist etwas schiefgegangen.
feedback:
  en: Thank you for your feedback.
  es: Gracias por su opinión.
  fr: Merci pour votre avis.
  de: Danke für Ihre Rückmeldung.
goodbye:
  en: Thank you, and goodbye.
  es: Gracias, y hasta pronto.
  fr: Merci, et au revoir.
  de: Vielen Dank und auf Wiederhören.
handover:
  en: Let me put you through to a person.
  es: Le paso con una persona.
  fr: Je vous mets en relation avec une personne.
  de: Ich verbinde Sie mit einem Mitarbeiter.
no_target:
  en: Sorry, there is no person available right now. How else can I help?
  es: Lo siento, ahora no hay ninguna persona disponible. ¿En qué más puedo ayudarle?
  fr: Je regrette, personne n'est disponible pour le moment. Que puis-je faire d'autre ?
  de: Leider ist gerade niemand erreichbar. Wie kann ich sonst helfen?
handover_failed:
  en: Sorry, I couldn't put you through. How else can I help?
  es: Lo siento, no he podido pasarle. ¿En qué más puedo ayudarle?
  fr: Je regrette, le transfert n'a pas abouti. Que puis-je faire d'autre ?
  de: Leider konnte ich Sie nicht verbinden. Wie kann ich sonst helfen?
no_input:
  en: Sorry, I didn't hear anything.
  es: Perdone, no he oído nada.
  fr: Pardon, je n'ai rien entendu.
  de: Entschuldigung, ich habe nichts gehört.
no_input_end:
  en: I still can't hear you, so I'll end the call. Goodbye.
  es: Sigo sin oírle, así que voy a colgar. Hasta pronto.
  fr: Je ne vous entends toujours pas, je vais donc raccrocher. Au revoir.
  de: Ich höre Sie leider nicht und lege jetzt auf. Auf Wiederhören.
time_up:
  en: Sorry, this call has reached its time limit. Please call again. Goodbye.
  es: Lo siento, la llamada ha llegado a su límite de tiempo. Vuelva a llamar, por favor.
  fr: Je regrette, cet appel a atteint sa durée maximale. Merci de rappeler. Au revoir.
  de: Dieser Anruf hat leider seine Höchstdauer erreicht. Bitte rufen Sie erneut an.
apology:
  en: Sorry, I'm having technical trouble.
  es: Lo siento, tengo problemas técnicos.
  fr: Je regrette, je rencontre un problème technique.
  de: Entschuldigung, ich habe technische Probleme.
comfort:
  en: ["One moment, please.", "Still working on that.", "Thanks for waiting."]
  es: ["Un momento, por favor.", "Sigo en ello.", "Gracias por esperar."]
  fr: ["Un instant, s'il vous plaît.", "Je cherche toujours.", "Merci de patienter."]
  de: ["Einen Moment, bitte.", "Ich bin noch dabei.", "Danke für Ihre Geduld."]
too_long:
  en: Sorry, that is too long for me. Please keep it under ${limit} characters.
  es: Lo siento, es demasiado largo. Use menos de ${limit} caracteres, por favor.
  fr: Ce message est trop long. Merci de ne pas dépasser ${limit} caractères.
  de: Das ist leider zu lang. Bitte bleiben Sie unter ${limit} Zeichen.
use_keys:
  en: Please use your keypad for this.
  es: Use el teclado para esto, por favor.
  fr: Merci d'utiliser votre clavier.
  de: Bitte benutzen Sie dafür die Tastatur.
use_voice:
  en: Please say your answer.
  es: Diga su respuesta, por favor.
  fr: Merci de dire votre réponse.
  de: Bitte sagen Sie Ihre Antwort.
greeting:
  en: Hello.
  es: Hola.
  fr: Bonjour.
  de: Guten Tag.
how_can_i_help:
  en: How can I help?
  es: ¿En qué puedo ayudarle?
  fr: Comment puis-je vous aider ?
  de: Wie kann ich helfen?
cancelled:
  en: All right, I've dropped that. What else can I help with?
  es: De acuerdo, lo dejamos. ¿En qué más puedo ayudarle?
  fr: D'accord, j'annule. Que puis-je faire d'autre ?
  de: In Ordnung, das lassen wir. Wie kann ich sonst helfen?
nothing_to_cancel:
  en: All right. What can I help with?
  es: De acuerdo. ¿En qué puedo ayudarle?
  fr: D'accord. Que puis-je faire pour vous ?
  de: In Ordnung. Wie kann ich helfen?
start_over:
  en: All right, let's start again.
  es: De acuerdo, empecemos de nuevo.
  fr: D'accord, reprenons depuis le début.
  de: In Ordnung, fangen wir noch einmal an.
waiting:
  en: Of course, take your time.
  es: Claro, tómese su tiempo.
  fr: Bien sûr, prenez votre temps.
  de: Natürlich, lassen Sie sich Zeit.
resume:
  en: Now, back to where we were.
  es: Volvamos a lo que estábamos haciendo.
  fr: Revenons à votre demande.
  de: Nun zurück zu Ihrem Anliegen.
retry:
  en: Sorry, I didn't get that.
  es: Perdone, no lo he entendido.
  fr: Pardon, je n'ai pas compris.
  de: Entschuldigung, das habe ich nicht verstanden.
retry_digits:
  en: Sorry, I need ${length} digits.
  es: Perdone, necesito ${length} dígitos.
  fr: Pardon, il me faut ${length} chiffres.
  de: Entschuldigung, ich brauche ${length} Ziffern.
go_on:
  en: And the rest?
  es: ¿Y el resto?
  fr: Et la suite ?
  de: Und wie geht es weiter?
gave_up:
  en: Sorry, I'm not able to get that.
  es: Lo siento, no consigo entenderlo.
  fr: Je regrette, je n'arrive pas à comprendre.
  de: Es tut mir leid, ich kann das nicht erfassen.
which:
  en: Do you mean ${choices}?
  es: ¿Quiere decir ${choices}?
  fr: Voulez-vous dire ${choices} ?
  de: Meinen Sie ${choices}?
read_back:
  en: I have ${value}. Is that right?
  es: Tengo ${value}. ¿Es correcto?
  fr: J'ai noté ${value}. Est-ce correct ?
  de: Ich habe ${value} notiert. Ist das richtig?
updated:
  en: All right, ${value}.
  es: De acuerdo, ${value}.
  fr: D'accord, ${value}.
  de: In Ordnung, ${value}.
what_to_change:
  en: What would you like to change?
  es: ¿Qué quiere cambiar?
  fr: Que souhaitez-vous modifier ?
  de: Was möchten Sie ändern?
yes_or_no:
  en: Sorry, I need a yes or a no.
  es: Perdone, necesito un sí o un no.
  fr: Pardon, répondez par oui ou par non.
  de: Bitte antworten Sie mit Ja oder Nein.
press_choice:
  en: Say ${choice}, or press ${key}.
  es: Diga ${choice}, o pulse ${key}.
  fr: Dites ${choice}, ou tapez ${key}.
  de: Sagen Sie ${choice}, oder drücken Sie die ${key}.
say_choice:
  en: You can say ${choices}.
  es: Puede decir ${choices}.
  fr: Vous pouvez dire ${choices}.
  de: Sie können ${choices} sagen.
choose: {en: Choose, es: Elegir, fr: Choisir, de: Auswählen}
or: {en: or, es: o, fr: ou, de: oder}
"yes": {en: "Yes", es: Sí, fr: Oui, de: Ja}
"no": {en: "No", es: "No", fr: Non, de: Nein}
# What the gateway says around queues and limits.
limit:
  en: Sorry, I can't answer any more messages at the moment.
  es: Lo siento, por ahora no puedo responder a más mensajes.
  fr: Je regrette, je ne peux pas répondre à d'autres messages pour le moment.
  de: Leider kann ich im Moment keine weiteren Nachrichten beantworten.
queue_waiting:
  en: Someone will be with you as soon as possible.
  es: Le atenderemos lo antes posible.
  fr: Quelqu'un va vous répondre dès que possible.
  de: Wir sind so bald wie möglich für Sie da.
queue_next:
  en: You are next in line.
  es: Es su turno a continuación.
  fr: Vous êtes la prochaine personne.
  de: Sie sind als Nächstes an der Reihe.
queue_position:
  en: You are number ${position} in line.
  es: Es usted el número ${position} de la cola.
  fr: Vous êtes en position ${position} dans la file.
  de: Sie sind auf Platz ${position} der Warteschlange.
operator_lost:
  en: Sorry, we lost the connection to our colleague. You are first in line for the next one.
  es: Lo sentimos, se ha cortado la conexión. Le atenderá la próxima persona disponible.
  fr: Pardon, la liaison a été coupée. La prochaine personne disponible va vous répondre.
  de: Die Verbindung wurde leider unterbrochen. Sie sind als Nächstes an der Reihe.
nobody_available:
  en: Sorry, nobody is available right now.
  es: Lo siento, ahora no hay nadie disponible.
  fr: Je regrette, personne n'est disponible pour le moment.
  de: Leider ist gerade niemand erreichbar.
leave_contact:
  en: If you would like us to get back to you, send your email address or phone number.
  es: Si quiere que le contactemos, envíe su correo electrónico o su teléfono.
  fr: Pour que nous vous recontactions, envoyez votre adresse e-mail ou votre numéro de téléphone.
  de: Wenn wir uns bei Ihnen melden sollen, senden Sie Ihre E-Mail-Adresse oder Telefonnummer.
offer_callback:
  en: To have us call you back, press 1.
  es: Para que le devolvamos la llamada, pulse 1.
  fr: Pour être rappelé, tapez 1.
  de: Für einen Rückruf drücken Sie die 1.
enter_number:
  en: Please enter your phone number, and then the hash key.
  es: Marque su número de teléfono y después la almohadilla.
  fr: Composez votre numéro de téléphone, puis dièse.
  de: Bitte geben Sie Ihre Telefonnummer ein und drücken Sie dann die Rautetaste.
contact_taken:
  en: Thank you. We will get back to you.
  es: Gracias. Nos pondremos en contacto con usted.
  fr: Merci. Nous vous recontacterons.
  de: Vielen Dank. Wir melden uns bei Ihnen.
contact_failed:
  en: Sorry, I couldn't take that.
  es: Lo siento, no he podido anotarlo.
  fr: Je regrette, je n'ai pas pu le noter.
  de: Das konnte ich leider nicht aufnehmen.
