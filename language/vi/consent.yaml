# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

keep_accents: true

"yes": [vâng, đồng ý, đúng rồi, chính xác]
assent: [có, dạ, ừ, phải, được rồi, xác nhận, tiếp tục, ok, đúng, được, dung roi, dong y, vang]
filler: [cảm ơn, ạ, vui lòng, nhé, rồi, đi, tôi]
doubts: [không, dạ không, sai, sai rồi, chưa, thôi, không biết, không chắc, có lẽ, có thể, chẳng, nhưng, đừng, dừng, khoan, nếu, à, hả]
undoing: [hủy, huỷ, xóa, khóa]
options: [hoặc]
