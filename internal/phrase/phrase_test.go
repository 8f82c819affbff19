package phrase

import (
	"fmt"
	"strings"
	"testing"

	"trunkline/internal/yamlfile"
)

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"Après-demain, à 9h15": "apres demain +, a 9 +h +15",
		"It’s STRAßE ٤٢":       "it's strasse 42",
		"北京 3-4":               "北 京 3 +- +4",
	} {
		var got []string
		for token := range Tokens(text) {
			got = append(got, map[bool]string{true: "+"}[token.Glued]+token.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

func TestTheLongestPhraseCountsAndALaterFileWins(t *testing.T) {
	var table Table[int]
	for _, source := range []string{"{1: [day, no], 2: [day after tomorrow, null]}", "{3: Día, 4: no}"} {
		file := yamlfile.Parse("words", []byte(source))
		file.Decode(&table)
		if err := file.Err(); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]string{
		"day after tomorrow": "2 3", "day after": "1 1", "DIA": "3 1", "no": "4 1", "null": "2 1", "dry": "0 0", "": "0 0",
	} {
		if got := fmt.Sprint(table.At(NewStream(text), 0)); got != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
	stream := NewStream("the day after tomorrow at noon")
	for i := -1; i <= stream.Len()+1; i++ {
		if got := stream.Follows(i, table.Set); got != (i == 4) {
			t.Errorf("token %d follows a phrase: %v", i, got)
		}
	}
}
