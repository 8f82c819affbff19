# Model-written translation of ../utility.yaml into Portuguese. That file says how to start the back end.
#
#   trunkline chat examples/utility/pt/utility.yaml
id: utility-pt
display_name: Northlight Energy
description: O número principal de uma empresa de energia.
language: pt-BR
time_zone: America/Sao_Paulo
start: find_caller
welcome:
  - {when: first_name != "", text: "Olá, ${first_name}, aqui é a Northlight Energy. Como posso ajudar?"}
  - Olá, aqui é a Northlight Energy. Como posso ajudar?
follow_up: Mais alguma coisa?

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
        called: [conta, número de cliente]
        prompt: Qual é o seu número de cliente?
        help: São os oito dígitos no alto da sua fatura.
      pin: {entity: pin, prompt: "E o seu PIN de quatro dígitos?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: "Desculpe, esse PIN não corresponde à conta."}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Diga ou digite o número do seu cartão.}
      expiry: {entity: card_expiry, prompt: "E a data de validade?"}

intents:
  balance:
    title: o seu saldo
    key: "1"
    utterances: [saldo, qual é o meu saldo, quanto eu devo, quanto tenho de pagar, qual é o valor da minha conta,
      quando vence a minha fatura]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "O valor em aberto é ${balance.money}, com vencimento em ${due.date}."}]
        else: [{say: Não há nada a pagar.}]

  pay:
    title: pagar a fatura
    key: "2"
    utterances: [pagar a minha conta, quero fazer um pagamento, quero pagar a fatura, posso pagar com cartão,
      "quero pagar [cinquenta reais](amount)"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [valor, quantia]
        prompt: O valor em aberto é ${balance.money}. Quanto deseja pagar?
        valid: amount <= balance
        retry: Diga um valor até ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: Não há nada a pagar.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Posso cobrar ${amount} nesse cartão?
      - do: take_payment
        comfort: Aguardo a resposta do seu banco.
        on_failure: [{say: "Lamento, o pagamento não foi concluído."}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Está pago. A sua referência é ${reference.spoken}, e restam ${left_to_pay.money}.

  trouble_paying:
    title: ajuda para pagar
    utterances: [não consigo pagar a conta, não posso pagar a fatura, estou sem dinheiro este mês, preciso de mais prazo, posso parcelar,
      perdi o emprego]
    response: Lamento. Podemos combinar um plano de pagamento.
    exit: handover

  meter_reading:
    title: informar a leitura
    key: "3"
    utterances: [leitura do medidor, quero informar a leitura, comunicar a leitura do contador, "a leitura é [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: Quais são os cinco dígitos do seu medidor?
        help: Leia os dígitos pretos da esquerda para a direita, sem os vermelhos.
        confirm: true
    action: send_reading
    response: Pronto, está anotado.

  engineer:
    title: agendar um técnico
    key: "4"
    utterances: [mandem um técnico, "agendar um técnico para [terça](day)", o aquecedor quebrou, o medidor não funciona,
      preciso de um conserto, estou sem água quente]
    needs: verified
    slots:
      problem: {entity: text, prompt: "Em poucas palavras, qual é o problema?", why: Para que o técnico leve as peças certas.}
      day: {entity: date, called: [dia, data], prompt: "Que dia prefere?", valid: day > date, retry: "Que dia prefere, a partir de amanhã?"}
      at: {entity: time, called: [hora, horário], among: times, required: false, prompt: "Tenho ${times.time}. Qual prefere?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Lamento, não tenho nada em ${day}."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Vamos tentar outro dia.}, {again: day}]
      - confirm: Posso agendar para ${day}, ${at}?
      - do: book_visit
        on_failure: [{say: "Lamento, esse horário acabou de ser ocupado."}, {again: at}]
      - say: Está agendado para ${day}, ${at}.

  moving_home:
    title: uma mudança
    utterances: [vou mudar de casa, estou de mudança, alterar o meu endereço, tenho um endereço novo]
    needs: verified
    slots:
      address: {entity: address, prompt: "Qual é o seu novo endereço?"}
      day: {entity: date, called: [dia, data], prompt: "E em que dia é a mudança?"}
    confirm: "${address}, a partir de ${day}. Está correto?"
    action: move_home
    response: Pronto. O seu contrato passa para o novo endereço.

  call_back:
    title: receber uma chamada
    utterances: [me liguem de volta, podem ligar mais tarde, quero que retornem a ligação, "me liguem [entre as duas e as quatro](between)"]
    slots:
      number: {entity: phone, prompt: "Para que número devemos ligar?", default: "${caller}"}
      between: {entity: time_range, prompt: "Que horário prefere?"}
    confirm: Posso pedir uma chamada para ${number.spoken}, ${between}?
    action: ask_for_call
    response: Combinado. Vamos ligar nesse horário.

  gas_emergency:
    title: uma emergência de gás
    urgent: true
    utterances: [sinto cheiro de gás, há um vazamento de gás, cheira a gás na cozinha, o alarme de monóxido de carbono disparou,
      emergência de gás]
    response: Abra as janelas, não toque nos interruptores e saia de casa. Depois ligue para o 193, do lado de fora.
    exit: handover

  opening_hours:
    title: o nosso horário
    utterances: [horário, quando estão abertos, a que horas fecham, abrem no fim de semana, qual é o horário de funcionamento]
    response: Atendemos das oito às dezoito nos dias úteis, e das nove às treze aos sábados.

  goodbye:
    utterances: [tchau, adeus, "obrigado, tchau", é só isso]
    exit: end
