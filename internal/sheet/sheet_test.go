package sheet

import (
	"fmt"
	"strings"
	"testing"
)

func TestEveryWayOfSavingGivesTheSameTable(t *testing.T) {
	for _, saved := range []string{
		"name,price\nTea,\"1,5\"\n\"5\"\" pot\",\"2,5\"\n",
		"\ufeffname;price\r\nTea;1,5\r\n\r\n;\r\n5\" pot;2,5",
		"Prices, 2027\n\nname\tprice\rTea\t1,5\r5\" pot\t2,5\r",
		"sep=;\nPrices;\nname ; price\nTea; 1,5\n5\" pot;2,5\n",
	} {
		rows, err := Read([]byte(saved))
		var cells [][]string
		for _, row := range rows {
			cells = append(cells, row.Cells)
		}
		if got := fmt.Sprintf("%q", cells[Header(cells):]); err != nil || got != `[["name" "price"] ["Tea" "1,5"] ["5\" pot" "2,5"]]` {
			t.Errorf("%q: %s, %v", saved, got, err)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for saved, want := range map[string]string{
		"a,b\n1,\"open\n2,3\n":        "line 2: a quotation",
		"a,b\n5\",1\n1,\"open\n2,3\n": "line 3: a quotation",
		"a,b\ncaf\xe9,1\n":            "line 2: the file is not UTF-8",
		"PK\x03\x04":                  "workbook",
	} {
		if _, err := Read([]byte(saved)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", saved, err)
		}
	}
}
