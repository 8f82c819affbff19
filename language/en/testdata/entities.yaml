# Examples for the conformance test, which docs/languages.md describes. Today is Tuesday 9 March 2027, at 10:00.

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
