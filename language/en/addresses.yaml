# Postal addresses. There is no list of streets or towns.

example: 12 High Street, Springfield # what a walk of the flows answers with
streets: [street, st, road, rd, avenue, ave, av, lane, ln, drive, dr, way, close, court, ct, place, pl, square, sq, terrace, crescent, cres,
  boulevard, blvd, highway, hwy, parkway, pkwy, circle, cir, trail, loop, alley, plaza, gardens, grove, hill, park, row, mews, walk, rise,
  green, view, parade, gate, wharf, quay, heights, meadow, meadows, fields, vale, end, chase, croft, yard, approach, broadway, embankment]
kind_last: true
compass: [north, south, east, west, nw, ne, sw, se]
links: [the, upon, of, le]
articles: [the]
units: [flat, apartment, apt, unit, suite, ste, floor, room]
number_words: [number, "no.", "#"]
not_house_letters: [n, s, e, w, i]
place_cues: [in, postcode, post code, postcode is, and the postcode is, and my postcode is, zip, zip code, zip code is, and the zip code is]
# These end a name, as the not_names of names.yaml do.
not_names: [postcode, post, zip, address, live, living, moved, moving, near, off, minutes, hours, days, weeks, months, years, miles, people,
  times, pounds, dollars, more, other]
