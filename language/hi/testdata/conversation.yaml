# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [जी हाँ ठीक है, हां], "no": [जी नहीं, हाँ लेकिन बाद में, ही, हो, सही है क्या]}
builtins: {person: [कृपया मेरी किसी अधिकारी से बात करवा दीजिए], none: [मुझे किसी प्रतिनिधि से बात नहीं करनी है, मुझे नया कार्ड चाहिए]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? जी हाँ ठीक है => yes
      ? जी नहीं => no
      ? पता नहीं =>
