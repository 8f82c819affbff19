# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{hallo|ja|ja hallo|goedemorgen|goedemiddag|met Jan|met De Vries|met wie spreek ik|wie is dit|daar spreekt u mee|hoort u mij}"
    - "{goedemorgen|hallo} {u spreekt met Anna|praktijk Bakker waarmee kan ik u helpen}"
    - "{hij is er niet kan ik iets doorgeven|ik zit in de auto|u bent verkeerd verbonden}"
  mailbox:
    - "{spreek|laat} {een bericht in|uw bericht in|een bericht achter|uw naam en nummer achter} {na de piep|na de toon|}"
    - "{dit is|u bent verbonden met|welkom bij} {de voicemail van|het antwoordapparaat van}"
    - "{het nummer dat u belt|de persoon die u probeert te bereiken|het gekozen nummer} {is niet bereikbaar|is niet in gebruik|is in gesprek}"
    - "{ik kan de telefoon nu niet opnemen|wij zijn momenteel gesloten|probeer het later opnieuw|ik bel u zo snel mogelijk terug|voor verkoop toets één}"
  screener:
    - "{als u uw naam en de reden van uw oproep inspreekt kijk ik of deze persoon beschikbaar is|zeg uw naam en waarom u belt|de persoon die u belt gebruikt een screeningdienst}"
  hold:
    - "{een ogenblik geduld|blijf aan de lijn} {u wordt doorverbonden|alstublieft}"
    - "{dit gesprek kan worden opgenomen|al onze medewerkers zijn in gesprek}"

stop_calling:
  fitting:
    - "{bel me|bel mij|bel dit nummer|benader mij} {niet meer|nooit meer}"
    - "{stop met|hou op met|houd op met} {bellen|mij te bellen|me lastig te vallen|deze telefoontjes}"
    - "{haal mij|schrap mij|verwijder mijn nummer} {van uw lijst|van de bellijst|uit uw bestand}"
    - "ik wil {niet meer gebeld worden|geen telefoontjes meer|niet dat u nog belt|niet meer benaderd worden}"
    - "{laat me met rust|niet meer bellen|meld mij af voor deze oproepen}"
  unfitting:
    - "bel me {later|morgen terug|vanavond|niet voor negen uur|nu niet}"
    - "{niemand heeft mij gebeld|bedankt voor het bellen|waarom belt u|blijf me bellen|ik kan nu niet praten|geen interesse|nee|nee bedankt|niets meer|ik wil de afspraak niet meer|ik wil niet meer wachten|stop|haal melk van de lijst|verwijder mijn herinnering|mijn nummer wijzigen|herinner me eraan om mama te bellen|stop de wekker}"
