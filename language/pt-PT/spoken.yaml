# What Portugal says differently. Written by a language model.
numbers:
  cardinal: {16: dezasseis, 17: dezassete, 19: dezanove, 1000000000: "=millions=", 2000000000: "=millions="}
  millions: {1000000/1000000: "<cardinal< milhões[ e >cardinal>]", 1000000000000: "#"}
  day: {1: um}
currencies:
  EUR: {cent: {one: cêntimo, many: cêntimos}}
  USD: {cent: {one: cêntimo, many: cêntimos}}
units: {km: {one: quilómetro, many: quilómetros}, km/h: {one: quilómetro por hora, many: quilómetros por hora}}
symbols: {"#": cardinal}
address_marks: {"_": underscore, "#": cardinal}
