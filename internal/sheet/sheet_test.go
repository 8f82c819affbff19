package sheet

import (
	"fmt"
	"strings"
	"testing"
	"time"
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

func TestDatesAsSpreadsheetsWriteThem(t *testing.T) {
	for cell, want := range map[string]string{
		"2027-03-09": "03-09 00:00|03-09 00:00", "2027-03-09T15:30": "03-09 15:30|03-09 15:30", "2027/3/9 15:30:00": "03-09 15:30|03-09 15:30",
		"9-Mar-27": "03-09 00:00|03-09 00:00", "March 9, 2027": "03-09 00:00|03-09 00:00", "09.03.2027": "03-09 00:00|03-09 00:00",
		"19/03/2027": "03-19 00:00|", "3/19/27 3:30 PM": "|03-19 15:30", "3/9/2027": "09-03 00:00|03-09 00:00", "46465": "|", "30/2/2027": "|",
	} {
		var got []string
		dayFirst, monthFirst := Date(cell)
		for _, reading := range []time.Time{dayFirst, monthFirst} {
			got = append(got, strings.TrimPrefix(strings.TrimPrefix(reading.Format("2006-01-02 15:04"), "2027-"), "0001-01-01 00:00"))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, want %s", cell, got, want)
		}
	}
}
