# Model-written translation of ../utility.yaml into Spanish. That file says how to start the back end.
#
#   trunkline chat examples/utility/es/utility.yaml
id: utility-es
display_name: Northlight Energy
description: El número principal de una compañía de energía.
language: es-ES
time_zone: Europe/Madrid
start: find_caller
welcome:
  - {when: first_name != "", text: "Hola, ${first_name}, gracias por llamar a Northlight Energy. ¿En qué puedo ayudarle?"}
  - Gracias por llamar a Northlight Energy. ¿En qué puedo ayudarle?
follow_up: ¿Algo más?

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
        called: [cuenta, número de cliente]
        prompt: ¿Cuál es su número de cliente?
        help: Son las ocho cifras de la parte superior de su factura.
      pin: {entity: pin, prompt: "¿Y su PIN de cuatro cifras?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: "Lo siento, ese PIN no corresponde a la cuenta."}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Diga o marque el número de su tarjeta.}
      expiry: {entity: card_expiry, prompt: "¿Y la fecha de caducidad?"}

intents:
  balance:
    title: su saldo
    key: "1"
    utterances: [saldo, cuál es mi saldo, cuánto debo, cuánto tengo que pagar, de cuánto es mi factura, cuándo vence mi factura]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "Debe ${balance.money}, con vencimiento el ${due.date}."}]
        else: [{say: No tiene nada pendiente.}]

  pay:
    title: pagar su factura
    key: "2"
    utterances: [pagar mi factura, quiero hacer un pago, quiero pagar lo que debo, puedo pagar con tarjeta,
      "quiero pagar [cincuenta euros](amount)"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [importe, cantidad]
        prompt: Debe ${balance.money}. ¿Cuánto quiere pagar?
        valid: amount <= balance
        retry: Dígame un importe de hasta ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: No tiene nada pendiente.}, stop]
      - ask: amount
      - run: card_details
      - confirm: ¿Cargo ${amount} en esa tarjeta?
      - do: take_payment
        comfort: Estoy esperando a su banco.
        on_failure: [{say: "Lo siento, el pago no se ha realizado."}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Gracias, ya está pagado. Su referencia es ${reference.spoken}, y quedan ${left_to_pay.money}.

  trouble_paying:
    title: ayuda para pagar
    utterances: [no puedo pagar mi factura, no me llega el dinero este mes, necesito más tiempo para pagar, puedo pagar a plazos,
      me he quedado sin trabajo]
    response: Lo lamento. Nuestro equipo puede acordar un plan con usted.
    exit: handover

  meter_reading:
    title: dar la lectura del contador
    key: "3"
    utterances: [lectura del contador, quiero dar la lectura, les digo lo que marca el contador, "la lectura es [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: ¿Cuáles son las cinco cifras de su contador?
        help: Lea las cifras negras de izquierda a derecha, sin las rojas.
        confirm: true
    action: send_reading
    response: Gracias, queda anotado.

  engineer:
    title: pedir un técnico
    key: "4"
    utterances: [envíen un técnico, "una cita con un técnico para el [martes](day)", se ha roto la caldera, el contador no funciona,
      necesito una reparación, no tengo agua caliente]
    needs: verified
    slots:
      problem: {entity: text, prompt: "En pocas palabras, ¿cuál es el problema?", why: Para que el técnico lleve las piezas adecuadas.}
      day: {entity: date, called: [día, fecha], prompt: "¿Qué día le viene bien?", valid: day > date, retry: "¿Qué día le viene bien a partir de mañana?"}
      at: {entity: time, called: [hora], among: times, required: false, prompt: "Tengo ${times.time}. ¿Cuál prefiere?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Lo siento, no tengo nada el ${day}."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Probemos otro día.}, {again: day}]
      - confirm: ¿Reservo el ${day}, ${at}?
      - do: book_visit
        on_failure: [{say: "Lo siento, esa hora se acaba de ocupar."}, {again: at}]
      - say: Reservado. Le esperamos el ${day}, ${at}.

  moving_home:
    title: una mudanza
    utterances: [me mudo de casa, voy a hacer una mudanza, cambiar mi dirección, tengo una dirección nueva]
    needs: verified
    slots:
      address: {entity: address, prompt: "¿Cuál es su nueva dirección?"}
      day: {entity: date, called: [día, fecha], prompt: "¿Y qué día se muda?"}
    confirm: "${address}, desde el ${day}. ¿Es correcto?"
    action: move_home
    response: Gracias. Su contrato se traslada con usted.

  call_back:
    title: que le llamemos
    utterances: [llámenme, pueden llamarme más tarde, quiero que me devuelvan la llamada, "llámenme [entre las dos y las cuatro](between)"]
    slots:
      number: {entity: phone, prompt: "¿A qué número le llamamos?", default: "${caller}"}
      between: {entity: time_range, prompt: "¿A qué hora le viene bien?"}
    confirm: ¿Pido que le llamen al ${number.spoken}, ${between}?
    action: ask_for_call
    response: Hecho. Le llamaremos entonces.

  gas_emergency:
    title: una emergencia de gas
    urgent: true
    utterances: [huele a gas, hay una fuga de gas, tengo un escape de gas en la cocina, suena la alarma de monóxido de carbono,
      emergencia de gas]
    response: Abra las ventanas, no toque ningún interruptor y salga del edificio. Después llame al 112 desde fuera.
    exit: handover

  opening_hours:
    title: nuestro horario
    utterances: [horario, cuándo abren, a qué hora cierran, abren los fines de semana, cuál es su horario]
    response: Atendemos de ocho a seis entre semana, y de nueve a una los sábados.

  goodbye:
    utterances: [adiós, hasta luego, "gracias, adiós", eso es todo]
    exit: end
