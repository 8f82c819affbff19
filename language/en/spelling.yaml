# Letters, codes and email addresses, besides the words in the shared folder.

# What a recogniser writes for a letter that sounds like a word or a digit. Each key lists the letters that may be meant.
# A code that fits its pattern only with one of these is offered to the caller, and never just taken.
misheard: {Z: [said, dead], HA: 8, "5": v, N: +, Q: 2}

sounds:
  characters: [bcdegptvz, e3, mn, fsx, ahjk8, gj, iy, ar, or, ol, qu2, v5]
  # These rewrite a word as it sounds, in order.
  respellings:
    - {pattern: 'ph', with: f}
    - {pattern: '^[kg]n', with: n}
    - {pattern: '^wr', with: r}
    - {pattern: '([aeiou])gh', with: $1}
    - {pattern: 'c([eiy])', with: s$1}
    - {pattern: 'ck|q', with: k}
    - {pattern: 'c([^h]|$)', with: k$1}
    - {pattern: 'd?g([eiy])', with: j$1}
    - {pattern: 'x', with: ks}
    - {pattern: '([aeiou])[rw]([^aeiouy]|$)', with: $1$2}
    - {pattern: '([^aeiou])e$', with: $1}
    - {pattern: '([^cst])h', with: $1}
