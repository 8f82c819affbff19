# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [네, 예, 네네, 넵, 맞아요, 맞습니다]
assent: [응, 맞아, 그래요, 그렇습니다, 좋아요, 좋습니다, 알겠습니다, 동의합니다, 진행해 주세요, 진행해주세요, 그렇게 해 주세요, 그렇게 해주세요, 부탁합니다, 물론이죠, ok]
filler: [감사합니다, 고맙습니다, 부탁드립니다, 좀, 음, 아, 저기요]
doubts: [아니요, 아니오, 아뇨, 아니, 아니에요, 아닙니다, 싫어요, 틀려요, 됐어요, 안 돼요, 모르겠어요, 몰라요, 글쎄요, 아마, 안, 못, 말고, 마세요, 필요 없어요, 않아요, 하지만, 그런데, 근데, 잠깐, 잠깐만요, 나중에,
  괜찮아요]
undoing: [취소, 취소할까요, 해지, 삭제]
options: [또는]
