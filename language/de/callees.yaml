# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{hallo|ja|ja bitte|ja hallo|guten Tag|guten Morgen|Müller|Schmidt am Apparat|wer ist da|wer spricht da|am Apparat|hören Sie mich|worum geht es}"
    - "{guten Tag|hallo} {hier ist Anna|Sie sprechen mit Frau Weber|Praxis Klein was kann ich für Sie tun}"
    - "{er ist nicht da kann ich etwas ausrichten|ich fahre gerade|Sie haben sich verwählt}"
  mailbox:
    - "{bitte hinterlassen Sie|hinterlassen Sie|sprechen Sie|hinterlasst mir} {eine Nachricht|Ihre Nachricht|Ihren Namen und Ihre Nummer} {nach dem Signalton|nach dem Piepton|nach dem Ton|}"
    - "{Sie sind verbunden mit|hier ist|dies ist|willkommen bei} {der Mailbox von|der Anrufbeantworter von|die Sprachbox}"
    - "{der Teilnehmer|der gewünschte Gesprächspartner|die gewählte Rufnummer|die angerufene Person} {ist zurzeit nicht erreichbar|ist nicht vergeben|antwortet nicht}"
    - "{ich bin|wir sind} {gerade nicht erreichbar|leider nicht zu Hause}"
    - "{bitte versuchen Sie es später noch einmal|ich rufe so bald wie möglich zurück|Sie rufen außerhalb unserer Geschäftszeiten an|drücken Sie die Eins}"
  screener:
    - "{wenn Sie Ihren Namen und den Grund Ihres Anrufs aufnehmen sehe ich nach ob die Person verfügbar ist|nennen Sie Ihren Namen und den Grund Ihres Anrufs|die angerufene Person verwendet einen Anruffilter|ich bin der Anrufassistent}"
  hold:
    - "{bitte warten Sie|bitte bleiben Sie in der Leitung|bitte legen Sie nicht auf} {Sie werden verbunden|}"
    - "{dieses Gespräch kann aufgezeichnet werden|alle Mitarbeiter sind im Gespräch}"

stop_calling:
  fitting:
    - "{rufen Sie mich|ruf mich|rufen Sie hier|rufen Sie diese Nummer} {nicht mehr an|nie wieder an|nicht wieder an}"
    - "{hören Sie auf|hört auf} {mich anzurufen|hier anzurufen|mich zu belästigen|mit den Anrufen}"
    - "{streichen Sie mich|nehmen Sie mich|löschen Sie meine Nummer|entfernen Sie meine Nummer} {von Ihrer Liste|aus Ihrer Datenbank|aus dem Verteiler}"
    - "ich {will|möchte|wünsche} {keine Anrufe mehr|keine weiteren Anrufe|nicht mehr angerufen werden|nicht mehr kontaktiert werden}"
    - "{lassen Sie mich in Ruhe|keine Anrufe mehr|ich widerrufe meine Einwilligung zu Anrufen|kontaktieren Sie mich nicht mehr}"
  unfitting:
    - "rufen Sie mich {später an|morgen wieder an|zurück|auf dem Handy an|nicht vor neun an|jetzt nicht an}"
    - "{niemand hat mich angerufen|danke für den Anruf|warum rufen Sie an|rufen Sie mich weiter an|ich kann gerade nicht|kein Interesse|nein|nein danke|nichts mehr|ich will den Termin nicht mehr|ich möchte nicht mehr warten|hören Sie auf|streichen Sie Milch von der Liste|lösche meine Erinnerung|meine Nummer ändern|ich bekomme keine Anrufe|erinnere mich daran Mama anzurufen}"
