package api

import (
	"testing"
	"time"
)

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for value, want := range map[any]string{
		"=1+1": "'=1+1", "+15550123": "'+15550123", "-2": "'-2", "@sum": "'@sum", "\t=1": "'\t=1",
		" =1+1": "' =1+1", "＝1+1": "'＝1+1", "\u00a0\u200b＋1": "'\u00a0\u200b＋1", "\u3000＠a": "'\u3000＠a", "\n－a": "'\n－a", "﹦a": "'﹦a", "−a": "'−a",
		"\ufeff=a": "'\ufeff=a", "\x00=a": "'\x00=a", "００４４": "'００４４", " a=b": " a=b", "é": "é",
		"0044": "'0044", "12345678901234567": "'12345678901234567", "3/4": "'3/4", "1e5": "'1e5", "12:30": "'12:30",
		"2 tickets": "2 tickets", "": "", -1: "-1", 0.00001: "0.00001", true: "true", time.Time{}: "",
	} {
		if got := cell(value); got != want {
			t.Errorf("%#v became %q", value, got)
		}
	}
}
