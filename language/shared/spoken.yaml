# What holds for spoken text in every language.

# Before a star that is a key, and no mark of emphasis.
key_cues: [press, dial, the, or]

# The currency that each sign stands for. In a country whose own currency is written with it, $ stands for that.
signs: {€: EUR, £: GBP, $: USD, US$: USD, R$: BRL, MX$: MXN, ¥: JPY, zł: PLN}
