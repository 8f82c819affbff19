# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
weekday_names: [domingo, segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado]
layout: "{day} de {month} de {year}"
short_layout: "{day} de {month}"
either_order_in: [US]
cardinal_days: true

months: {1: jan, 2: fev, 3: mar, 4: abr, 5: mai, 6: jun, 7: jul, 8: ago, 9: set, 10: out, 11: nov, 12: dez}
word_months: [mar, marco]
the: [dia, o dia, no dia]
before_year: [em, no ano de]
at: [em]
of: [de, do, do ano de, do mês de, do ano, dia de, dia do mês de]
within: [de, do, em, no ano de]
on: [na, no, para, pra, até]
cues: [até, desde, para, em]
figure_cues: ["nasci {em|a|no dia}", "nascimento{| é}"]
past_cues: ["nasci{| em| a| no| no dia}", desde, "paguei{| em| no| na}", passado, último]
after_day: [a, às, ao, e, ou, por, pelas, para, pra, até, se, mas, é, está, tá, seria, fica, pode, serve, obrigado, obrigada, então, de manhã,
  de tarde, de noite, do mês, com, eu, mesmo]
range_openers: [de, do, entre, desde]
range_links: [a, ao, até, e, ou]
list_links: [e, ou]

of_month: {-1: do mês passado, 0: [deste mês, desse mês], 1: [do mês que vem, do próximo mês]}
relative_month: {-1: mês passado, 0: [mês, este mês, deste mês], 1: [mês que vem, próximo mês]}
relative_year: {-1: ano passado, 0: [deste ano, desse ano, este ano], 1: [ano que vem, próximo ano]}
relative_days:
  -2: [anteontem, antes de ontem]
  -1: [ontem]
  0: [hoje, "{esta|essa} {manhã|tarde|noite}"]
  1: [amanhã]
  2: [depois de amanhã]
now: [agora, já]

# Without "feira", the days from Monday to Friday are ordinals too: "segunda via".
weekdays: {0: dom, 1: [segunda, 2ª feira, seg], 2: [terça, 3ª feira], 3: [quarta, 4ª feira, qua], 4: [quinta, 5ª feira, qui],
  5: [sexta, 6ª feira, sex], 6: sáb}
word_weekdays: [segunda, quarta, quinta, sexta, dom, seg, qua, qui, sex, sáb]
before_weekday:
  this: ["{|n|d}{este|esta|esse|essa}"]
  next: ["próxim{o|a}"]
  last: ["últim{o|a}", "passad{o|a}"]
  this_week: ["{esta|nesta|essa} semana{| na| no}"]
  last_week: ["semana passada{| na| no}"]
  next_week: ["{semana que vem|próxima semana}{| na| no}"]
after_weekday:
  next: [que vem, "próxim{o|a}"]
  last: ["passad{o|a}", anterior]
  this_week: [desta semana, dessa semana]
  next_week: ["{da |na |}{semana que vem|próxima semana|semana seguinte}", da outra semana]
  last_week: ["{da |na |}semana passada", da semana anterior]
not_one_day: [toda, todo, todas as, todos os, cada]
day_beside: {-1: ["{dia antes|véspera} {de|do|da}"], 1: ["dia depois {de|do|da}", "dia seguinte {a|ao}"]}
beside: {-1: ["antes {de|do|da|das}"], 1: ["depois {de|do|da|das}"]}
weekday_plurals: {0: domingos, 1: "segundas{|-feiras}", 2: "terças{|-feiras}", 3: "quartas{|-feiras}", 4: "quintas{|-feiras}", 5: "sextas{|-feiras}", 6: sábados}
in_week_of: ["{da|na} semana {de|do}"]
in_weeks: [daqui a, a]
weeks: ["semana{|s}"]
nights: ["noite{|s}"]

holidays: {01-01: [dia de ano novo, ano novo], 12-24: [véspera de natal, consoada], 12-25: ["{dia de|no} natal"], 12-31: [réveillon,
  passagem de ano, véspera de ano novo], 05-01: "dia do {trabalho|trabalhador}", 11-01: dia de todos os santos, 11-02: finados}
feasts:
  - {easter: true, names: [páscoa, domingo de páscoa]}
  - {easter: true, plus: -2, names: [sexta-feira santa, sexta-feira da paixão]}
  - {easter: true, plus: -46, names: quarta-feira de cinzas}
  - {easter: true, plus: 60, names: [corpus christi, corpo de deus]}
  - {easter: true, plus: -47, names: [terça-feira de carnaval, terça de carnaval]}
  - {easter: true, plus: -7, names: domingo de ramos}
  - {easter: true, plus: -3, names: quinta-feira santa}
  - {easter: true, plus: -1, names: [sábado de aleluia, sábado santo]}
  - {easter: true, plus: 1, names: segunda-feira de páscoa}
  - {easter: true, plus: 49, names: pentecostes}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: [sexta-feira negra, black friday]}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: cyber monday}
  - {month: 3, day: 8, names: ["dia {internacional |}da mulher"]}
  - {month: 4, day: 22, names: dia da terra}
  - {month: 1, day: 6, names: dia de reis}
  - {month: 10, day: 31, names: [dia das bruxas, halloween]}
  - {month: 6, day: 24, names: dia de são joão}
  - {month: 4, day: 21, names: dia de tiradentes}
  - {month: 6, day: 10, names: dia de portugal}
  - {region: BR, month: 9, day: 7, names: dia da independência}
  - {region: BR, month: 6, day: 12, names: dia dos namorados}
  - {region: BR, month: 10, day: 12, names: dia das crianças}
  - {region: BR, month: 5, weekday: 0, nth: 2, names: dia das mães}
  - {region: BR, month: 8, weekday: 0, nth: 2, names: dia dos pais}
  - {region: PT, month: 5, weekday: 0, nth: 1, names: dia da mãe}
  - {region: PT, month: 3, day: 19, names: dia do pai}
last: ["últim{o|a}"]
last_day_of: ["último dia {de|do}", último dia]
end_of: ["{fim|final}{| de| do}"]
roughly: [perto do, lá para o, lá pro]
every: [cada]

ranges:
  layouts: {between: "de {first} a {last}", from: "a partir de {first}", until: "até {last}"}
  openers: [de, do, da, desde, entre]
  links: [a, ao, até, até a, até ao, até o]
  between: [entre]
  and: [e]
  for: [por, durante]
  before:
    from: [desde, "a partir {de|do|da}"]
    after: ["depois {de|do|da}", após]
    until: [até, até a, até ao, até o]
    before: ["antes {de|do|da}"]
  after: {from: [em diante], until: [o mais tardar, no máximo]}
  periods:
    week -1: ["{a |na |}semana passada"]
    week 0: ["{|n|d}{esta|essa} semana"]
    week 1: ["{a |na |}{semana que vem|próxima semana}", para a semana]
    weekend -1: ["{fim|final} de semana passado"]
    weekend 0: ["{este |esse |neste |nesse |}{fim|final} de semana"]
    weekend 1: ["próximo {fim|final} de semana", "{fim|final} de semana que vem"]
    month -1: ["{o |no |}mês passado"]
    month 0: ["{|n|d}{este|esse} mês"]
    month 1: ["{o |no |}{mês que vem|próximo mês}"]
    quarter -1: [trimestre passado]
    quarter 0: ["{|n}este trimestre"]
    quarter 1: [próximo trimestre]
    year -1: ["{o |no |}ano passado"]
    year 0: ["{|n|d}{este|esse} ano"]
    year 1: ["{o |no |}{ano que vem|próximo ano}"]
  rolling: {1: ["próxim{os|as}"], -1: ["últim{os|as}"]}
  thirds: {early: ["{início|começo|princípio}{| de| do| da}"], middle: ["{meados|meio} {de|do|da}"], late: ["{fim|final|fins|finais}{| de| do| da}"]}
  rest: ["resto{| de| do| da}"]
  quarters: {1: primeiro trimestre, 2: segundo trimestre, 3: terceiro trimestre, 4: quarto trimestre}
  weekend_of: ["{fim|final} de semana {de|do}"]
  week_of: ["semana {de|do}"]
