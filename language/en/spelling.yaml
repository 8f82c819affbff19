# Letters, codes and email addresses, besides the words in the shared folder.

# What a recogniser writes for a letter that sounds like a word or a digit. Each key lists the letters that may be meant.
# A code that fits its pattern only with one of these is offered to the caller, and never just taken.
misheard: {Z: said, HA: 8}
