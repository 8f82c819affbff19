# What is kept of a text's marks before it is spoken, in every language.

# Before a star that is a key, and no mark of emphasis.
key_cues: [press, dial, the, or]
