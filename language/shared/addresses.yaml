# The form of each region's postcodes, in capitals and without spaces. One is written as its pattern's groups, with join between them.

postcodes:
  GB: {pattern: '^([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})$', join: " "}
  US: {pattern: '^(\d{5})(\d{4})?$', join: "-"}
  CA: {pattern: '^([A-Z]\d[A-Z])(\d[A-Z]\d)$', join: " "}
  IE: {pattern: '^([A-Z]\d[\dW])([A-Z\d]{4})$', join: " "}
  IN: {pattern: '^(\d{6})$'}
  AU: &four {pattern: '^(\d{4})$'}
  NZ: *four
  ZA: *four
  DE: &five_first {pattern: '^(\d{5})$', first: true}
  ES: *five_first
  FR: *five_first
  MX: *five_first
  AT: &four_first {pattern: '^(\d{4})$', first: true}
  BE: *four_first
  CH: *four_first
  LU: *four_first
  IT: *five_first
  AR: {pattern: '^([A-Z]\d{4}[A-Z]{3}|\d{4})$', first: true}
  CL: {pattern: '^(\d{7})$', first: true}
  CO: {pattern: '^(\d{6})$'}
  PE: {pattern: '^(\d{5})$'}
  BR: {pattern: '^(\d{5})(\d{3})$', join: "-"}
  PT: {pattern: '^(\d{4})(\d{3})$', join: "-", first: true}
  NL: {pattern: '^([1-9]\d{3})([A-Z]{2})$', join: " ", first: true}
  PL: {pattern: '^(\d{2})(\d{3})$', join: "-", first: true}
