# What times have in common in every language.

ranges:
  links: ["-"]
