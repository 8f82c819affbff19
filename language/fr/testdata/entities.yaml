# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: date_range}
    tag: fr
    examples: |
      la semaine prochaine => 2027-03-15/2027-03-21
      du 3 au 12 mai => 2027-05-03/2027-05-12
      avant vendredi => 2027-03-09/2027-03-11
  - entity: {type: time_range}
    tag: fr
    examples: |
      jeudi matin => 2027-03-11T06:00/2027-03-11T12:00
      entre 14h et 16h30 => 14:00/16:30
      demain après-midi => 2027-03-10T12:00/2027-03-10T18:00
  - entity: {type: address}
    tag: fr-FR
    examples: |
      ? j'habite au 12 rue de la Paix, 75002 Paris => 12 Rue de la Paix, 75002 Paris
  - entity: {type: yes_no}
    tag: fr
    examples: |
      ? oui, c'est ça => yes
      ? pas d'accord => no
      ? non merci => no
      ? je ne sais pas =>
  - entity: {type: number}
    tag: fr-FR
    examples: |
      quatre-vingt-dix-sept => 97
      mille deux cent soixante et onze => 1271
      1 234,5 => 1234.5
      cent un => 101
      cinq et trois quarts milliards => 5750000000
      un milliard et demi million => 1000500000
  - entity: {type: ordinal}
    tag: fr
    examples: |
      le cinquième => 5
  - entity: {type: digits, length: 6}
    tag: fr
    examples: |
      zéro six quatre-vingt-douze dix-sept => 069217
  - entity: {type: date}
    tag: fr
    examples: |
      après-demain => 2027-03-11
      le 1er août => 2027-08-01
      le quatorze juillet mille neuf cent quatre-vingt-neuf => 1989-07-14
      lundi prochain => 2027-03-15
      il y a deux jours => 2027-03-07
      le 20 le mois prochain => 2027-04-20
      le 1er vendredi de mai => 2027-05-07
      le cinquième lundi de mai => 2027-05-31
      le 2 octobre en l'an 2016 => 2016-10-02
      en 2016, le 2 octobre => 2016-10-02
      je reviens 2016/10/2 => 2016-10-02
      le premier jour de mai => 2027-05-01
      la semaine prochaine, le vendredi => 2027-03-19
      vendredi de la prochaine semaine => 2027-03-19
      vendredi de la semaine passée => 2027-03-05
      je reviens le vingt-sept => 2027-03-27
      l'année prochaine à Pâques => 2028-04-16
      à Noël dernier => 2026-12-25
      je reviens le 22.04 => 2027-04-22
      lundi 8 => 2027-03-08
      ce 2 mars => 2027-03-02
      le vendredi noir => 2027-11-26
      le 1er juillet, 17 => 2027-07-01|2017-07-01
      dans deux semaines à partir de mai =>
      le cinquième lundi d'avril =>
  - entity: {type: time}
    tag: fr
    examples: |
      à quinze heures trente => 15:30
      demain matin à 9h15 => 09:15
      trois heures moins le quart de l'après-midi => 14:45
      midi et demi => 12:30
      minuit => 00:00
      pendant deux heures =>
  - entity: {type: money}
    tag: fr-FR
    examples: |
      deux cents euros => 200
      12,50 € => 12.50
  - entity: {type: phone}
    tag: fr-FR
    examples: |
      zéro six douze trente-quatre cinquante-six soixante-dix-huit => +33612345678
  - entity: {type: email}
    tag: fr
    examples: |
      ? jean tiret luc arobase example point fr => jean-luc@example.fr
  - entity: {type: number}
    tag: fr-BE
    examples: |
      septante-deux => 72
      nonante et un => 91
  - entity: {type: number}
    tag: fr-CH
    examples: |
      huitante-quatre => 84
  - entity: {type: money}
    tag: fr-FR
    examples: |
      ? quarante-deux euros cinquante => 42.50
  - entity: {type: duration}
    tag: fr
    examples: |
      une heure et demie => PT1H30M
      trois quarts d'heure => PT45M
      une demi-heure => PT30M
  - entity: {type: date}
    tag: fr
    examples: |
      le premier lundi d'avril => 2027-04-05
  - entity: {type: code}
    tag: fr
    examples: |
      ? B comme Berthe, double vé, i grec, douze => BWY12
  - entity: {type: name}
    tag: fr
    examples: |
      je m'appelle Jean-Luc de la Fontaine => Jean-Luc de la Fontaine
      ? Marie Alard, A deux L A R D => Marie Allard
      ? je ne sais pas =>
  - entity: {type: address}
    tag: fr-FR
    examples: |
      ? 12 bis rue Victor Hugo, 69002 Lyon => 12 bis Rue Victor Hugo, 69002 Lyon
  - entity: {type: date}
    tag: fr-FR
    examples: |
      26 sept. 2025 => 2025-09-26
      le 5 mai dernier => 2026-05-05
      23-2027-septembre => 2027-09-23
  - entity: {type: money}
    tag: fr-FR
    examples: |
      ? cinquante cents => 0.50
  - entity: {type: digits}
    tag: fr-FR
    examples: |
      ? quarante quatre-vingt-douze => 4092
