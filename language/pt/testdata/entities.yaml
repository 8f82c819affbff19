# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: number}
    tag: pt-BR
    examples: |
      duzentos e trinta e três => 233
      dois mil e quinhentos => 2500
      um bilhão e duzentos milhões => 1200000000
      três vírgula cinco => 3.5
      um momento =>
      cinco e três quartos bilhões => 5750000000
      um bilhão e meio milhão => 1000500000
  - entity: {type: number}
    tag: pt-PT
    examples: |
      dezasseis => 16
      dois mil milhões => 2000000000
  - entity: {type: ordinal}
    tag: pt-BR
    examples: |
      o vigésimo primeiro => 21
      centésimo décimo segundo => 112
  - entity: {type: digits, length: 6}
    tag: pt-BR
    examples: |
      ? um meia, um, zero, vinte e um => 161021
  - entity: {type: code}
    tag: pt-BR
    examples: |
      ? A de amor, bê, xis, um dois => ABX12
  - entity: {type: money}
    tag: pt-BR
    examples: |
      quarenta e dois reais e cinquenta centavos => 42.50
      R$ 1.234,56 => 1234.56
      ? cento e vinte e cinquenta => 120.50
      um real => 1
  - entity: {type: money}
    tag: pt-PT
    examples: |
      vinte euros e cinco cêntimos => 20.05
      dez reais => 10 BRL
  - entity: {type: date}
    tag: pt-BR
    examples: |
      dia quinze de abril de dois mil e vinte e oito => 2028-04-15
      primeiro de maio => 2027-05-01
      na sexta => 2027-03-12
      segunda-feira que vem => 2027-03-15
      quinta às três => 2027-03-11
      a segunda via da fatura =>
      daqui a três dias => 2027-03-12
      depois de amanhã => 2027-03-11
      20 do próximo mês => 2027-04-20
      a primeira sexta-feira de maio => 2027-05-07
      a quinta segunda-feira de maio => 2027-05-31
      volto na sex => 2027-03-12
      2 de outubro no ano de 2016 => 2016-10-02
      em 2016, no dia 2 de outubro => 2016-10-02
      volto 02 - 10 - 2016 => 2016-10-02
      o primeiro dia de maio => 2027-05-01
      na próxima semana, sexta-feira => 2027-03-19
      sexta-feira da semana seguinte => 2027-03-19
      volto dia vinte e sete => 2027-03-27
      no próximo ano na Páscoa => 2028-04-16
      no Natal passado => 2026-12-25
      volto dia 22-04 => 2027-04-22
      segunda-feira, dia 8 => 2027-03-08
      neste 2 de março => 2027-03-02
      na sexta-feira negra => 2027-11-26
      1 de julho, 17 => 2027-07-01|2017-07-01
      em duas semanas a partir de maio =>
      a quinta segunda-feira de abril =>
  - entity: {type: time}
    tag: pt-BR
    examples: |
      às três e meia => 03:30|15:30
      às três e meia da tarde => 15:30
      quinze para as oito da noite => 19:45
      meio-dia e meia => 12:30
      às 14h30 => 14:30
      à uma da tarde => 13:00
      demorou duas horas =>
  - entity: {type: duration}
    tag: pt-BR
    examples: |
      uma hora e meia => PT1H30M
      meia hora => PT30M
  - entity: {type: date_range}
    tag: pt-BR
    examples: |
      semana que vem => 2027-03-15/2027-03-21
      de 3 a 12 de maio => 2027-05-03/2027-05-12
  - entity: {type: time_range}
    tag: pt-BR
    examples: |
      das duas às quatro => 14:00/16:00
      amanhã de manhã => 2027-03-10T06:00/2027-03-10T12:00
  - entity: {type: phone}
    tag: pt-BR
    examples: |
      onze, nove oito sete meia cinco, quatro três dois um => +5511987654321
  - entity: {type: phone}
    tag: pt-PT
    examples: |
      novecentos e doze, trezentos e quarenta e cinco, seiscentos e setenta e oito => +351912345678
  - entity: {type: email}
    tag: pt-BR
    examples: |
      ? joão ponto silva arroba example ponto com ponto br => joao.silva@example.com.br
  - entity: {type: name}
    tag: pt-BR
    examples: |
      meu nome é Ana Maria dos Santos Silva => Ana Maria dos Santos Silva
      ? sou o joão da costa => João da Costa
      ? não sei =>
  - entity: {type: address}
    tag: pt-BR
    examples: |
      ? Rua das Flores, 123, apto 45, São Paulo, CEP 01310-100 => Rua das Flores 123, Apto 45, São Paulo, 01310-100
  - entity: {type: address}
    tag: pt-PT
    examples: |
      ? Avenida 25 de Abril 10, 2º esquerdo, 1000-001 Lisboa => Avenida 25 de Abril 10, 2º Esquerdo, 1000-001 Lisboa
  - entity: {type: yes_no}
    tag: pt-BR
    examples: |
      ? sim, pode ser => yes
      ? acho que não => no
      ? não sei =>
  - entity: {type: money}
    tag: pt-BR
    examples: |
      quatro mil, trezentos e trinta e cinco reais e cinquenta e dois centavos => 4335.52
  - entity: {type: date}
    tag: pt-BR
    examples: |
      28 de abr. de 2025 => 2025-04-28
      em 9 de 8 de 1971 => 1971-08-09
