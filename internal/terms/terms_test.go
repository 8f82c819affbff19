package terms

import (
	"slices"
	"testing"
)

func TestAQueryMatchesInAnyScript(t *testing.T) {
	for _, c := range []struct{ text, matches, misses string }{
		{"I'd like a REFUND, please.", "refund Please", "fund"},
		{"Die Straße in Köln", "STRASSE koln", "strass"},
		{"Zażółć w Łodzi", "zazolc lodzi", "lodz"},
		{"İSTANBUL'da kapı", "istanbul KAPI", "kap"},
		{"Ο λογαριασμός μου", "ΛΟΓΑΡΙΑΣΜΟΣ", "λογος"},
		{"Верните ДЕНЬГИ", "деньги", "день"},
		{"أُرِيدُ الطلب ٤٥٦", "اريد 456", "457"},
		{"मेरा खाता बंद है", "खाता", "खत"},
		{"我想要退款iPhone15", "退款 iphone15 想", "款退"},
		{"ｸﾚｼﾞｯﾄカードを止めて", "クレジットカード", "カート"},
		{"환불을 원합니다", "환불", "불환"},
		{"ฉันต้องการคืนเงิน", "คืนเงิน", "เงินคืน"},
		{"re\u00adfund ❤️now", "refund now", "re"},
	} {
		found := func(query string) bool {
			return !slices.ContainsFunc(OfQuery(query), func(term string) bool { return !slices.Contains(OfText(c.text), term) })
		}
		if !found(c.matches) || found(c.misses) {
			t.Errorf("%q has the terms %q: it should match %q and not %q", c.text, OfText(c.text), c.matches, c.misses)
		}
	}
}
