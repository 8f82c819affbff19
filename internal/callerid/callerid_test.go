package callerid

import (
	"maps"
	"testing"
)

func TestStandInsAreWithheld(t *testing.T) {
	for _, id := range []string{
		"+266696687", "266696687", "00266696687", "+1266696687", "+7378742833", "+17378742833", "(737) 874-2833", "+2562533", "+8656696", "+86282452253",
		"0000000000", "+10000000000", "+440000000000", "0", "9999999999", "+11111111111", "+19999999999",
		"Anonymous", "ANONYMOUS", "Restricted", "unavailable", "Private Number", "No Caller ID", "number-withheld", "Out of Area", "asterisk",
		"client:Anonymous", "sip:anonymous@carrier.example", "sip:2025550143@anonymous.invalid", `"Ada" <sip:+266696687;npdi@carrier.example>`, "tel:+266696687",
	} {
		if !Withheld(id) {
			t.Errorf("%q is taken for a real caller", id)
		}
	}
}

func TestRealCallersAreNot(t *testing.T) {
	for _, id := range []string{
		"", "+12025550143", "0266696687", "+33266696687", "+26622312345", "+79000000000", "+18888888888", "1111", "2000",
		"ada", "client:ada", "private.ryan@example.com", "unknown7", "noah", "caller", "sip:ada@pbx.example",
	} {
		if Withheld(id) {
			t.Errorf("%q is taken for a stand-in", id)
		}
	}
}

func TestScreen(t *testing.T) {
	caller, context := Screen(map[string]string{"from": "+266696687", "Caller": "+266696687", "balance": "0"})
	if want := map[string]string{WithheldKey: "true", "balance": "0"}; caller != "" || !maps.Equal(context, want) {
		t.Errorf("got %q and %v", caller, context)
	}
	if caller, context := Screen(map[string]string{"from": "+12025550143"}); caller != "+12025550143" || len(context) != 1 {
		t.Errorf("got %q and %v", caller, context)
	}
}
