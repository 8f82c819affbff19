# Model-written translation of ../utility.yaml into French. That file says how to start the back end.
#
#   trunkline chat examples/utility/fr/utility.yaml
id: utility-fr
display_name: Northlight Energy
description: Le numéro principal d'un fournisseur d'énergie.
language: fr-FR
time_zone: Europe/Paris
start: find_caller
welcome:
  - {when: first_name != "", text: "Bonjour ${first_name}, merci d'appeler Northlight Energy. Comment puis-je vous aider ?"}
  - Merci d'appeler Northlight Energy. Comment puis-je vous aider ?
follow_up: Autre chose ?

fallback: {knowledge: ./help}

entities:
  account_number: {type: digits, length: 8}
  pin: {type: digits, length: 4}
  meter_reading: {type: digits, length: 5}
  payment: {type: money, min: "1", max: "5000"}

actions:
  lookup: {url: "http://127.0.0.1:8090/callers?number=${caller}", pick: {first_name: name}}
  check_pin: {url: "http://127.0.0.1:8090/verify", body: {account: "${account}", pin: "${pin}"}, pick: {ok: ok}}
  get_bill: {url: "http://127.0.0.1:8090/bills/${account}", pick: {balance: balance, due: due}}
  take_payment:
    url: http://127.0.0.1:8090/payments
    body: {account: "${account}", amount: "${amount}", card: "${card}", expiry: "${expiry}"}
    pick: {reference: reference}
  send_reading: {url: "http://127.0.0.1:8090/readings", body: {account: "${account}", reading: "${reading}"}}
  get_times: {url: "http://127.0.0.1:8090/visits?day=${day}", pick: {times: times}}
  book_visit: {url: "http://127.0.0.1:8090/visits", body: {account: "${account}", day: "${day}", at: "${at}", problem: "${problem}"}}
  move_home: {url: "http://127.0.0.1:8090/moves", body: {account: "${account}", address: "${address}", day: "${day}"}}
  ask_for_call: {url: "http://127.0.0.1:8090/callbacks", body: {number: "${number}", between: "${between}"}}

flows:
  find_caller:
    steps: [{do: lookup, on_failure: []}]

  verified:
    shared: true
    slots:
      account:
        entity: account_number
        called: [compte, numéro de client]
        prompt: Quel est votre numéro de client ?
        help: Ce sont les huit chiffres en haut de votre facture.
      pin: {entity: pin, prompt: "Et votre code à quatre chiffres ?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: "Pardon, ce code ne correspond pas au compte."}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Dites ou tapez le numéro de votre carte.}
      expiry: {entity: card_expiry, prompt: "Et sa date d'expiration ?"}

intents:
  balance:
    title: votre solde
    key: "1"
    utterances: [solde, quel est mon solde, combien je vous dois, combien dois-je payer, quel est le montant de ma facture,
      quelle est l'échéance de ma facture]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "Vous devez ${balance.money}, à régler pour le ${due.date}."}]
        else: [{say: Vous n'avez rien à payer.}]

  pay:
    title: payer votre facture
    key: "2"
    utterances: [payer ma facture, je veux faire un paiement, je voudrais régler ce que je dois, puis-je payer par carte,
      "je veux payer [cinquante euros](amount)"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [montant, somme]
        prompt: Vous devez ${balance.money}. Combien souhaitez-vous payer ?
        valid: amount <= balance
        retry: Indiquez un montant de ${balance.money} au plus.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: Vous n'avez rien à payer.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Dois-je débiter ${amount} sur cette carte ?
      - do: take_payment
        comfort: J'attends la réponse de votre banque.
        on_failure: [{say: "Pardon, le paiement n'a pas abouti."}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Merci, c'est payé. Votre référence est ${reference.spoken}, et il reste ${left_to_pay.money}.

  trouble_paying:
    title: une aide au paiement
    utterances: [je ne peux pas payer ma facture, je n'ai pas les moyens ce mois-ci, j'ai du mal à payer, il me faut un délai,
      payer en plusieurs fois, j'ai perdu mon emploi]
    response: Je comprends. Notre équipe peut convenir d'un échéancier avec vous.
    exit: handover

  meter_reading:
    title: donner un relevé de compteur
    key: "3"
    utterances: [relevé de compteur, je veux donner mon relevé, transmettre mon index, "mon relevé est [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: Quels sont les cinq chiffres de votre compteur ?
        help: Lisez les chiffres noirs de gauche à droite, sans les rouges.
        confirm: true
    action: send_reading
    response: Merci, c'est noté.

  engineer:
    title: faire venir un technicien
    key: "4"
    utterances: [envoyez un technicien, "un rendez-vous avec un technicien [mardi](day)", ma chaudière est en panne,
      mon compteur ne marche pas, il me faut une réparation, je n'ai pas d'eau chaude]
    needs: verified
    slots:
      problem: {entity: text, prompt: "En quelques mots, quel est le problème ?", why: Pour que le technicien apporte les bonnes pièces.}
      day: {entity: date, called: [jour, date], prompt: "Quel jour vous conviendrait ?", valid: day > date, retry: "Quel jour vous conviendrait à partir de demain ?"}
      at: {entity: time, called: [heure], among: times, required: false, prompt: "J'ai ${times.time}. Que préférez-vous ?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Pardon, je n'ai rien le ${day}."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Essayons un autre jour.}, {again: day}]
      - confirm: Dois-je réserver le ${day} à ${at} ?
      - do: book_visit
        on_failure: [{say: "Pardon, ce créneau vient d'être pris."}, {again: at}]
      - say: C'est réservé. Rendez-vous le ${day} à ${at}.

  moving_home:
    title: un déménagement
    utterances: [je déménage, je vais déménager le mois prochain, changer mon adresse, j'ai une nouvelle adresse]
    needs: verified
    slots:
      address: {entity: address, prompt: "Quelle est votre nouvelle adresse ?"}
      day: {entity: date, called: [jour, date], prompt: "Et quel jour déménagez-vous ?"}
    confirm: "${address}, à partir du ${day}. Est-ce correct ?"
    action: move_home
    response: Merci. Votre contrat vous suivra.

  call_back:
    title: un rappel
    utterances: [rappelez-moi, pouvez-vous me rappeler plus tard, je voudrais qu'on me rappelle,
      "appelez-moi [entre deux et quatre heures](between)"]
    slots:
      number: {entity: phone, prompt: "À quel numéro devons-nous vous rappeler ?", default: "${caller}"}
      between: {entity: time_range, prompt: "À quel moment de la journée ?"}
    confirm: Dois-je demander un rappel au ${number.spoken}, ${between} ?
    action: ask_for_call
    response: C'est noté. Nous vous rappellerons.

  gas_emergency:
    title: une urgence gaz
    urgent: true
    utterances: [ça sent le gaz, il y a une fuite de gaz, une odeur de gaz dans la cuisine, mon détecteur de monoxyde de carbone sonne,
      urgence gaz]
    response: Ouvrez les fenêtres, ne touchez à aucun interrupteur et sortez. Appelez ensuite le 112 depuis l'extérieur.
    exit: handover

  opening_hours:
    title: nos horaires
    utterances: [horaires, quand êtes-vous ouverts, à quelle heure fermez-vous, êtes-vous ouverts le week-end,
      quelles sont vos heures d'ouverture]
    response: Nous répondons de huit à dix-huit heures en semaine, et de neuf à treize heures le samedi.

  goodbye:
    utterances: [au revoir, bonne journée, "merci, au revoir", c'est tout]
    exit: end
