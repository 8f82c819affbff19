# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: date_range}
    tag: es
    examples: |
      la semana que viene => 2027-03-15/2027-03-21
      del 3 al 12 de mayo => 2027-05-03/2027-05-12
      a finales de abril => 2027-04-21/2027-04-30
  - entity: {type: time_range}
    tag: es
    examples: |
      mañana por la mañana => 2027-03-10T06:00/2027-03-10T12:00
      entre las dos y las cuatro => 14:00/16:00
      después de las 3 de la tarde => 15:00/23:59
  - entity: {type: address}
    tag: es-ES
    examples: |
      ? vivo en la calle de Alcalá 45, 28014 Madrid => Calle de Alcalá 45, 28014 Madrid
      ? no sé =>
  - entity: {type: card_expiry}
    tag: es
    examples: |
      ? marzo de 2029 => 2029-03
  - entity: {type: yes_no}
    tag: es
    examples: |
      ? Sí, claro => yes
      ? sí quiero => yes
      ? claro que no => no
      ? no sé =>
      ? no es correcto => no
  - entity: {type: number}
    tag: es-ES
    examples: |
      doscientos treinta y un mil quinientos => 231500
      1.234,5 => 1234.5
      dos mil millones => 2000000000
      tres coma cinco => 3.5
      un millón y medio => 1500000
      una mesa =>
      ? una => 1
      cinco y tres cuartos millones => 5750000
  - entity: {type: number}
    tag: es-MX
    examples: |
      1,234.5 => 1234.5
  - entity: {type: digits, length: 4}
    tag: es
    examples: |
      cero siete treinta y dos => 0732
  - entity: {type: date}
    tag: es
    examples: |
      pasado mañana por la mañana => 2027-03-11
      el quince de abril de dos mil veintiocho => 2028-04-15
      el primero de mayo => 2027-05-01
      el lunes que viene => 2027-03-15
      dentro de tres días => 2027-03-12
      hace una semana => 2027-03-02
      el 4/5 => 2027-05-04
      ? el quince de => ...
      el 20 del mes próximo => 2027-04-20
      el primer viernes de mayo => 2027-05-07
      el quinto lunes de mayo => 2027-05-31
      el 2 de octubre en el año 2016 => 2016-10-02
      en 2016, el 2 de octubre => 2016-10-02
      vuelvo 2016.10.02 => 2016-10-02
      el primer día de mayo => 2027-05-01
      la próxima semana, el viernes => 2027-03-19
      viernes de la siguiente semana => 2027-03-19
      viernes de la semana anterior => 2027-03-05
      vuelvo el veintisiete => 2027-03-27
      el próximo año en Pascua => 2028-04-16
      la Navidad pasada => 2026-12-25
      vuelvo el 22.04 => 2027-04-22
      el lunes 8 => 2027-03-08
      este 2 de marzo => 2027-03-02
      el viernes negro => 2027-11-26
      el 1 de julio, 17 => 2027-07-01|2017-07-01
      en dos semanas desde mayo =>
      el quinto lunes de abril =>
  - entity: {type: time}
    tag: es
    examples: |
      mañana a las tres y media de la tarde => 15:30
      a las ocho menos cuarto => 07:45|19:45
      a las 15:30 => 15:30
      al mediodía => 12:00
      a las nueve de la mañana => 09:00
      dentro de dos horas => 12:00
      las tres cuentas =>
  - entity: {type: money}
    tag: es-ES
    examples: |
      veinte euros con cincuenta => 20.50
  - entity: {type: ordinal}
    tag: es
    examples: |
      la tercera => 3
  - entity: {type: email}
    tag: es
    examples: |
      ? ana guion bajo ruiz arroba example punto com => ana_ruiz@example.com
  - entity: {type: phone}
    tag: es-ES
    examples: |
      más treinta y cuatro, seis doble uno, 222 333 => +34611222333
  - entity: {type: money}
    tag: es-ES
    examples: |
      ? cuarenta y dos con cincuenta => 42.50
      cuarenta y dos con cincuenta euros => 42.50
      dos euros y medio => 2.50
  - entity: {type: money}
    tag: es-MX
    examples: |
      mil quinientos pesos con veinte centavos => 1500.20
  - entity: {type: time}
    tag: es-MX
    examples: |
      diez para las tres de la tarde => 14:50
      a las doce de la mañana => 12:00
      tardó dos horas =>
  - entity: {type: ordinal}
    tag: es
    examples: |
      la vigésima tercera => 23
  - entity: {type: duration}
    tag: es
    examples: |
      hora y media => PT1H30M
      un cuarto de hora => PT15M
  - entity: {type: code}
    tag: es
    examples: |
      ? be de Barcelona, uve doble, i griega, doce => BWY12
  - entity: {type: name}
    tag: es
    examples: |
      me llamo María del Carmen García de la Torre => María del Carmen García de la Torre
      ? soy juan pérez => Juan Pérez
      ? Ana Estévez, e ese te e be e zeta => Ana Estebez
      ? no lo sé =>
  - entity: {type: address}
    tag: es-ES
    examples: |
      ? calle Mayor 5, 3º B, 28013 Madrid => Calle Mayor 5, 3º B, 28013 Madrid
  - entity: {type: number}
    tag: es-ES
    examples: |
      2 millones y medio => 2500000
      doce millones mil cincuenta y dos => 12001052
      tres doscientosavos =>
  - entity: {type: money}
    tag: es-ES
    examples: |
      cien dólares canadienses => 100 CAD
  - entity: {type: date}
    tag: es-ES
    examples: |
      el 1.º de julio => 2027-07-01
      el 17 del 11 => 2027-11-17
      el pasado 5 de mayo => 2026-05-05
      el mes que viene, el 20 => 2027-04-20
      el martes 13 => 2027-04-13
      el lunes pasado => 2027-03-08|2027-03-01
      la primera semana de octubre, el viernes => 2027-10-01
  - entity: {type: date}
    tag: es-ES
    examples: |
      el 15 del mes de abril => 2027-04-15
      el 5 de mayo del año dos mil => 2000-05-05
      el martes de la semana del 22 de marzo => 2027-03-23
      dos domingos a partir de hoy => 2027-03-21
      de hoy en quince días => 2027-03-23|2027-03-24
