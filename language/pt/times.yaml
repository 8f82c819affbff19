# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {midnight: "15:04 da madrugada", morning: "3:04 da manhã", noon: "15:04 da tarde", afternoon: "15:04"}
  on_the_hour: {midnight: meia-noite, morning: 3 da manhã, noon: meio-dia}

  cues: [são, às, à, pelas, das, umas]
  hour_words: [hora, horas, h, hs, hrs]
  maybe_counted: [hora, horas]
  o_clock: [em ponto]
  named_hours: {12: meio-dia, 0: meia-noite}
  now: [agora, já]

  # "Três e meia", "três menos um quarto" and "quinze para as três".
  named_minutes: {15: [um quarto, quarto], 30: meia}
  minutes: [minuto, minutos, min]
  after_hour: {1: e, -1: menos}
  past_or_to: {-1: ["{para|pra} {as|a|o}", pras, pra, pro]}

  after_time:
    forenoon: ["{da|de|pela} manhã"]
    morning: ["{da|de} madrugada", am]
    afternoon: ["{da|de|à|pela} tarde", pm]
    night: ["{da|de|à} noite"]
  am_pm: [am, pm]
  parts_of_day: {forenoon: manhã, morning: madrugada, afternoon: ["{da|de|à|esta|essa} tarde"], night: [noite, jantar]}
  not_part_of_day: [boa, uma, por]

  after_bare: [de, do, da, no, na, amanhã, hoje, mais ou menos]
  not_before: [dia, de]
  length_cues: [por, durante, em, há, faz]
  alternatives: ["-", ou]
  range_openers: [das, entre as, entre]
  range_links: [às, e as, e, até às]

lengths:
  units:
    second: [segundo, segundos]
    minute: [minuto, minutos, min]
    quarter_hour: ["quarto{|s} de hora"]
    hour: [hora, horas, h]
    day: [dia, dias, noite, noites]
    week: [semana, semanas]
    month: [mês, meses]
    year: [ano, anos]
  singles: [hora e meia, mês e meio, ano e meio]
  counts: {0.5: [meia, meio]}
  and: [e]
  ahead: {1: [em, daqui a, daqui, dentro de], -1: [há, faz]}
  ago: {-1: atrás, 1: [a partir de agora]}
  from: {1: [a partir de, a contar de, desde, "depois {de|do|da}", após], -1: ["antes {de|do|da}"]}

  names:
    year: {one: ano, many: anos}
    month: {one: mês, many: meses}
    day: {one: dia, many: dias}
    hour: {one: hora, many: horas}
    minute: {one: minuto, many: minutos}
    second: {one: segundo, many: segundos}
  join: " e "
  ranges: ["-", ou, a]
  idioms: [um segundo, meio-dia, meia-noite]
  not_for: [atrás, de idade]

ranges:
  layouts: {between: "das {first} às {last}", from: "a partir das {first}", until: "antes das {last}", at: "às {first}"}
  openers: [das, da, do, de, desde, entre]
  links: [às, a, ao, até]
  between: [entre]
  and: [e]
  for: [por, durante]
  before: {from: ["{depois|a partir} {das|da|do|de}", após, desde], until: ["antes {das|da|do|de}", até]}
  after: {from: [em diante], until: [o mais tardar, no máximo]}
  parts:
    00:00-23:59: ["{a |}qualquer {hora|horário}", o dia todo, o dia inteiro, todo o dia]
    06:00-09:00: [de manhã cedo, de manhãzinha, logo cedo]
    06:00-12:00: ["{de |pela |na parte da |da parte da |}manhã"]
    12:00-14:00: ["{na |à |}hora {do|de} almoço"]
    12:00-18:00: ["{de|à|pela|esta|essa|na parte da|da parte da} tarde"]
    13:00-15:00: ["{no |ao |}{início|começo} da tarde", depois do almoço]
    16:00-19:00: ["{no |ao |}{fim|final} {da|de} tarde"]
    18:00-23:59: ["{de|à|esta|essa} noite"]
  articles: [as, a, o, ao, pelas, por volta das]
  day_links: [de, do, da, na, no]
