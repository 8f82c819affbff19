# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: date_range}
    examples: |
      last year => 2026-01-01/2026-12-31
  - entity: {type: time_range}
    examples: |
      at lunchtime => 12:00/14:00
  - entity: {type: address}
    tag: en-CA
    examples: |
      24 Sussex Drive, Ottawa K1M 1M4 => 24 Sussex Drive, Ottawa, K1M 1M4
  - entity: {type: number}
    tag: en-US
    examples: |
      two hundred and five => 205
      2.5 million => 2500000
      five and a half => 5.5
      the new one =>
      four, sorry, five => 5
      five and three quarters billion => 5750000000
      a billion and a half million => 1000500000
  - entity: {type: ordinal}
    tag: en-US
    examples: |
      the twenty-first => 21
  - entity: {type: digits}
    tag: en-US
    examples: |
      two forty three, double oh, 8-3 => 2430083
  - entity: {type: code}
    tag: en-US
    examples: |
      ? B as in bravo, x-ray, nine oh one => BX901
  - entity: {type: money}
    tag: en-US
    examples: |
      twenty dollars fifty => 20.50
      fifty euros => 50 EUR
      a few hundred dollars =>
  - entity: {type: date}
    tag: en-US
    examples: |
      the day after tomorrow => 2027-03-11
      twenty seventh of the ninth => 2027-09-27
      next Friday => 2027-03-12|2027-03-19
      Good Friday => 2027-03-26
      not Monday =>
      the 20th next month => 2027-04-20
      the first Friday of May => 2027-05-07
      the fifth Monday of May => 2027-05-31
      I'll be back Fri => 2027-03-12
      2 October in the year 2016 => 2016-10-02
      in 2016, on 2 October => 2016-10-02
      the first day of May => 2027-05-01
      next week, Friday => 2027-03-19
      Friday, next week => 2027-03-19
      Friday of the previous week => 2027-03-05
      back on the twenty seventh => 2027-03-27
      next year at Easter => 2028-04-16
      last Christmas => 2026-12-25
      Monday the 8th => 2027-03-08
      this 2 March => 2027-03-02
      on Black Friday => 2027-11-26
      1 July, 17 => 2027-07-01|2017-07-01
      in two weeks from May =>
      the fifth Monday of April =>
  - entity: {type: time}
    tag: en-US
    examples: |
      half past three in the afternoon => 15:30
      half past three => 03:30|15:30
  - entity: {type: duration}
    tag: en-US
    examples: |
      an hour and a half => PT1H30M
      three nights => P3D
  - entity: {type: phone}
    tag: en-US
    examples: |
      four one five, five five five, oh one two three => +14155550123
  - entity: {type: email}
    tag: en-US
    examples: |
      ? jo dot lee at example dot com => jo.lee@example.com
  - entity: {type: yes_no}
    tag: en-US
    examples: |
      ? that's right => yes
      ? I'd rather not => no
  - entity: {type: name}
    tag: en-US
    examples: |
      my name is Jon Smith, S-M-Y-T-H => Jon Smyth
