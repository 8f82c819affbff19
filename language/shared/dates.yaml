# What dates have in common in every language.

range_links: ["-"]
after_day: [ok, okay]
not_after_day: [am, pm]
not_dates: [24/7]

ranges:
  links: ["-"]
