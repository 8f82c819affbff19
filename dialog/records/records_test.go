package records_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"trunkline/dialog/entity"
	"trunkline/dialog/records"
	"trunkline/internal/yamlfile"
)

const shop = `
description: Lamps for sale.
fields: [sku, name, price, page]
filter: {listed: true, region: ["${region}", all]}
card: {title: "${name}", text: "Only ${price}", url: "${page}", image: "https://img.shop.example/${name}.png", site: shop.example}
`

var files = map[string]string{
	"stock.csv": "\ufeffStock;;\r\n\r\nSKU;Name;Price;Cost;Page;Listed;Region\r\n" +
		"1;Desk lamp;12,5;3;https://shop.example/1;TRUE;eu\r\n2;Floor lamp;1.000;3;https://shop.example.org/2;TRUE;all\r\n" +
		"3;Bulb;9;1;;TRUE;eu\r\n4;Secret lamp;1;1;;FALSE;eu\r\n5;Far lamp;1;1;;TRUE;us\r\n",
	"stock.json": `[{"sku": 1, "name": "Desk lamp", "price": "12,5", "cost": 3, "page": "https://shop.example/1", "listed": true, "region": "eu"},
		{"sku": 2, "name": "Floor lamp", "price": "1.000", "page": "https://shop.example@other.example/", "listed": true, "region": "all"},
		{"sku": 3, "name": "Bulb", "price": 9, "page": null, "listed": true, "region": "eu"},
		{"sku": 4, "name": "Secret lamp", "listed": false, "region": "eu"}, {"sku": 5, "name": "Far lamp", "listed": true, "region": "us"}]`,
}

func define(t *testing.T, source string) (def records.Definition, problems string) {
	file := yamlfile.Parse("source", []byte(source))
	file.Decode(&def)
	if file.Err() != nil {
		t.Fatal(file.Err())
	}
	def.Check(func(path, _ string) { problems += path + " " })
	return def, strings.TrimSpace(problems)
}

func open(t *testing.T, source, name, content string) (*records.Source, error) {
	def, problems := define(t, source+"\nfile: "+name)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil || problems != "" {
		t.Fatal(err, problems)
	}
	return records.Open(def, records.Options{Dir: dir})
}

func inEurope(string) string { return "eu" }

func TestOnlyListedFieldsOfFilteredRecordsAreFound(t *testing.T) {
	where := func(field, test, value string) []records.Condition {
		return []records.Condition{{Field: field, Test: test, Value: value}}
	}
	for name, content := range files {
		source, err := open(t, shop, name, content)
		if err != nil {
			t.Fatal(err)
		}
		for want, query := range map[string]records.Query{
			"123": {}, "12": {Words: "Lamps"}, "312": {Sort: "price"}, "213": {Sort: "price", Descending: true}, "": {Key: "4"}, "3": {Key: "3"},
			"13": {Where: where("price", "at_most", "$20")}, "2": {Where: where("name", "is", "floor LAMP")},
		} {
			found, err := source.Find(t.Context(), query, inEurope)
			got := ""
			for _, r := range found.Records {
				got += r["sku"]
				if len(r) != 4 {
					t.Errorf("%s shows %v", name, r)
				}
			}
			if err != nil || got != want || found.Total != len(want) {
				t.Errorf("%s, %+v: %q, %v", name, query, got, err)
			}
		}
		for _, query := range []records.Query{{Sort: "cost"}, {Where: where("cost", "at_most", "2")}, {Where: where("sku", "like", "2")}} {
			if _, err := source.Find(t.Context(), query, inEurope); err == nil {
				t.Errorf("%+v was allowed", query)
			}
		}
		if _, err := source.Find(t.Context(), records.Query{}, func(string) string { return "" }); !errors.Is(err, records.ErrNoContext) {
			t.Errorf("without a region: %v", err)
		}
	}
}

func TestAFiltersTrueMatchesOneButAContextsDoesNot(t *testing.T) {
	const lamps = "sku,name,price,page,listed,region\n1,Desk lamp,1,,1,all\n2,Secret lamp,1,,0,all\n3,Far lamp,1,,1,1\n"
	source, err := open(t, shop, "stock.csv", lamps)
	if err != nil {
		t.Fatal(err)
	}
	found, err := source.Find(t.Context(), records.Query{}, func(string) string { return "true" })
	if err != nil || len(found.Records) != 1 || found.Records[0]["sku"] != "1" {
		t.Errorf("got %v, %v", found.Records, err)
	}
}

func TestCardsLinkOnlyToTheOwnersSite(t *testing.T) {
	for name, content := range files {
		source, _ := open(t, shop, name, content)
		cards, err := source.Cards(t.Context(), []string{"2", "1", "2"}, inEurope, entity.Env{})
		want := "[{Floor lamp Only 1.000 https://img.shop.example/Floor%20lamp.png  []} " +
			"{Desk lamp Only 12,5 https://img.shop.example/Desk%20lamp.png https://shop.example/1 []}]"
		if got := fmt.Sprint(cards); err != nil || got != want {
			t.Errorf("%s: %s, %v", name, got, err)
		}
		if cards, err := source.Cards(t.Context(), []string{"1", "4"}, inEurope, entity.Env{}); err == nil || cards != nil {
			t.Errorf("%s: a filtered record gave %v", name, cards)
		}
	}
}

func TestCardsShowDatesInTheCallersLanguage(t *testing.T) {
	const trips = `
description: Trips.
fields: [id, from, at, day, unclear]
card: {title: "${from}", text: "${at}; ${day}; ${unclear}", url: "https://a.example/${from}", site: a.example}
`
	source, _ := open(t, trips, "trips.csv", "id,from,at,day,unclear\n1,23/03/2027,2028-04-05 14:30,2027-05-01T00:00:00Z,03/04/2027\n")
	now := time.Date(2027, 1, 1, 0, 0, 0, 0, time.FixedZone("", -5*3600))
	for tag, want := range map[string]string{
		"en-US": "March 23: April 5, 2028 at 2:30 PM; May 1; 03/04/2027",
		"es":    "23 de marzo: 5 de abril de 2028 a las 14:30; 1 de mayo; 03/04/2027",
		"ja":    "23/03/2027: 2028-04-05 14:30; 2027-05-01T00:00:00Z; 03/04/2027",
	} {
		cards, err := source.Cards(t.Context(), []string{"1"}, inEurope, entity.Env{Language: tag, Now: now})
		if err != nil || cards[0].Title+": "+cards[0].Text != want || cards[0].URL != "https://a.example/23%2F03%2F2027" {
			t.Errorf("%s: %v, %v", tag, cards, err)
		}
	}
}

func TestAKeyCannotWidenTheFilter(t *testing.T) {
	source, _ := open(t, "description: x\nfields: [id]\nfilter: {id: '${id}'}", "a.csv", "id\neu\nus\n")
	if found, err := source.Find(t.Context(), records.Query{Key: "us"}, inEurope); err != nil || found.Total != 0 {
		t.Errorf("%v, %v", found, err)
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"id,prise\n1,2\n":         `line 1: no column is named "price"`,
		"id,price\n1,2,5\n":       "line 2 has more cells",
		"id,price,Price\n1,2,5\n": "two columns",
		"[\n{\"id\": 1,}]":        "line 2",
		`[{"id": 1}]`:             `no record has the field "price"`,
		`[1]`:                     "array of objects",
	} {
		name := "a.csv"
		if content[0] == '[' {
			name = "a.json"
		}
		if _, err := open(t, "description: x\nfields: [id, price]", name, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", content, err)
		}
	}
}

func TestCheck(t *testing.T) {
	for source, want := range map[string]string{
		"database: '${secrets.db}', table: t":               "",
		"database: 'postgres://u:p@db.example/d', table: t": "database",
		"database: a.db":                                                       "table",
		"file: a.xlsx, key: b, limit: 99":                                      "file key limit",
		"file: a.csv, card: {title: '${cost}', url: '${a}'}":                   "card.title card.url",
		"file: a.csv, card: {title: x, url: 'https://${a}/', site: a.example}": "card.url",
	} {
		if _, got := define(t, "{description: x, fields: [a], "+source+"}"); got != want {
			t.Errorf("%s: problems at %q", source, got)
		}
	}
}

func TestValuesCompareHoweverASpreadsheetWroteThem(t *testing.T) {
	const ambiguous = "the dates in since could have the day or the month first; the file must write them as 2027-03-09"
	for rows, want := range map[string]string{
		"a,1.25E+03,2026-04-02,Active\nb,９９,2026-11-23,active.\nc,5,2026-03-05,active": "b a",
		"a,200,02/04/2026,active\nb,99,23/11/2026,active\nc,5,05/03/2026,active":       "b a",
		"a,200,4/2/2026,active\nb,99,11/23/2026,active\nc,5,3/5/2026,active":           "b a",
		"a,200,2 Apr 2026,active\nb,99,23 Nov 2026,inactive\nc,5,5 Mar 2026,active":    "a",
		"a,200,46114,active":                           "since holds numbers, not dates; the file must write dates as 2027-03-09",
		"a,200,4/2/2026,active\nb,99,11/3/2026,active": ambiguous,
	} {
		path := filepath.Join(t.TempDir(), "stock.csv")
		if err := os.WriteFile(path, []byte("sku,price,since,status\n"+rows), 0o600); err != nil {
			t.Fatal(err)
		}
		source, err := records.Open(records.Definition{File: path, Fields: []string{"sku", "price", "since", "status"}, Filter: map[string][]string{"status": {"active"}}}, records.Options{})
		if err != nil {
			t.Fatal(err)
		}
		found, err := source.Find(t.Context(), records.Query{Sort: "price", Where: []records.Condition{{Field: "since", Test: "at_least", Value: "2026-04-01"}}}, nil)
		var got []string
		for _, record := range found.Records {
			got = append(got, record["sku"])
		}
		if err != nil {
			got = []string{err.Error()}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %s", rows, got, want)
		}
	}
}
