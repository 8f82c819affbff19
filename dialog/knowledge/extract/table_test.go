package extract

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// markdown writes a table whose cells are given with bars between them.
func markdown(header string, rows ...string) string {
	line := func(row string) string { return "| " + strings.ReplaceAll(row, "|", " | ") + " |" }
	text := line(header) + "\n" + strings.Repeat("|---", strings.Count(header, "|")+1) + "|"
	for _, row := range rows {
		text += "\n" + line(row)
	}
	return text
}

func blocks(texts ...string) string { return strings.Join(texts, "\n\n") }

func TestFiguresStayUnderTheirOwnHeaders(t *testing.T) {
	for csv, want := range map[string]string{
		"Fees,\nPlan,Fee\nGold,30\n,\nRoaming,\nCountry,Rate\nPeru,2\n,\nWith VAT.,": blocks(
			"Fees", markdown("Plan|Fee", "Gold|30"), "Roaming", markdown("Country|Rate", "Peru|2"), "With VAT."),
		"Plan,Fee\nGold,30\nBlue,9\n\nPlan,12 months\nGold,300":  blocks(markdown("Plan|Fee", "Gold|30", "Blue|9"), markdown("Plan|12 months", "Gold|300")),
		"Updated,March,\n\n,Gold,Blue\nFee,1,2":                  blocks(markdown("Updated|March"), markdown("|Gold|Blue", "Fee|1|2")),
		"Plan,Home,,Abroad,\n,Call,Text,Call,Text\nGold,1,2,3,4": markdown("Plan|Home Call|Home Text|Abroad Call|Abroad Text", "Gold|1|2|3|4"),
		",Home,,Abroad,\nPlan,Call,Text,Call,Text\nGold,1,2,3,4": markdown("Plan|Home Call|Home Text|Abroad Call|Abroad Text", "Gold|1|2|3|4"),
		"Shop,Town\nOne,Leeds\n,\nTeam,Email\nSales,s@a.example": blocks(markdown("Shop|Town", "One|Leeds"), markdown("Team|Email", "Sales|s@a.example")),
		"Fees,,March\n,,\nPlan,Fee,Data\nGold,1,2":               blocks(markdown("Fees|March"), markdown("Plan|Fee|Data", "Gold|1|2")),
		// These stand side by side.
		"Fees,,,Roaming,\nPlan,Fee,,Country,Rate\nGold,30,,Peru,2\nBlue,9,,Cuba,3": blocks(
			"Fees", markdown("Plan|Fee", "Gold|30", "Blue|9"), "Roaming", markdown("Country|Rate", "Peru|2", "Cuba|3")),
		"Plan,Fee,,Months,Rate\nGold,30,,12,2%\n,,,24,3%": blocks(markdown("Plan|Fee", "Gold|30"), markdown("Months|Rate", "12|2%", "24|3%")),
		"Kg,Fee,,Kg,Fee,,Kg,Fee\n1,5,,2,6,,3,7":           blocks(markdown("Kg|Fee", "1|5"), markdown("Kg|Fee", "2|6"), markdown("Kg|Fee", "3|7")),
		"Plan,Fee,Data,Calls\nGold,1,2,3\n\n\nShop,Town,,Team,Email\nOne,Leeds,,Sales,s@a.example\nTwo,York,,Help,h@a.example": blocks(
			markdown("Plan|Fee|Data|Calls", "Gold|1|2|3"), markdown("Shop|Town", "One|Leeds", "Two|York"), markdown("Team|Email", "Sales|s@a.example", "Help|h@a.example")),
		// These are each one table.
		"Plan,Fee,,Call,Text\nGold,30,,1,2\nBlue,9,,3,4\nRed,5,,,":                 markdown("Plan|Fee|Call|Text", "Gold|30|1|2", "Blue|9|3|4", "Red|5||"),
		"Plan,Fee,,Help,Hours\nGold,30,,Phone,24\nBlue,9,,Phone,8":                 markdown("Plan|Fee|Help|Hours", "Gold|30|Phone|24", "Blue|9|Phone|8"),
		"Plan,,Fee,,Help,,Hours\nGold,,30,,Phone,,24\nBlue,,9,,Chat,,8":            markdown("Plan|Fee|Help|Hours", "Gold|30|Phone|24", "Blue|9|Chat|8"),
		"Service,Fee\nWire,$25\n,\nCards,\nNew,Free\nFast,$9\n,\nStop,$3\nCopy,$1": markdown("Service|Fee", "Wire|$25", "Cards|", "New|Free", "Fast|$9", "Stop|$3", "Copy|$1"),
		"Shop,Town\nOne,Leeds\n,\nTwo,York\nSix,Hull":                              markdown("Shop|Town", "One|Leeds", "Two|York", "Six|Hull"),
		"Day,Open\nMon,9-5\n,\nSat,By appointment\nSun,Closed":                     markdown("Day|Open", "Mon|9-5", "Sat|By appointment", "Sun|Closed"),
		",Gold,Blue\n,,\nHelp,Phone,Chat\nBill,Paper,Online":                       markdown("|Gold|Blue", "Help|Phone|Chat", "Bill|Paper|Online"),
		"Shop,Town,\nOne,Leeds,shut\nTwo,York,":                                    markdown("Shop|Town|", "One|Leeds|shut", "Two|York|"),
	} {
		expect(t, "a.csv", []byte(csv), want)
	}
}

func TestSheetAsPeopleLayItOut(t *testing.T) {
	const s = "Sheet1"
	book := excelize.NewFile()
	for n, row := range [][]any{
		{"Prices"}, {"Plan", "Abroad"}, {nil, "Call", "Text"}, {"Gold", "Free"}, {"Old", 6, 6}, {"Business"}, {"Pro", 7, 8}, {"Max"},
		{}, {"Term", "12 months", "24 months"}, {"Pro", 70, 99}, {}, {"Total", 70, 0}, {"Tax", 7, 0},
	} {
		cell, _ := excelize.CoordinatesToCellName(1, n+1)
		check(t, book.SetSheetRow(s, cell, &row))
	}
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	struck, struckErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
	check(t, err, struckErr, book.SetCellStyle(s, "A10", "C10", bold), book.SetCellStyle(s, "A13", "C13", bold),
		book.SetCellStyle(s, "C11", "C11", struck), book.SetRowVisible(s, 5, false),
		book.MergeCell(s, "A1", "C1"), book.MergeCell(s, "A2", "A3"), book.MergeCell(s, "B2", "C2"), book.MergeCell(s, "B4", "C4"), book.MergeCell(s, "A6", "C6"),
		book.SetCellRichText(s, "B8", []excelize.RichTextRun{
			{Text: "20", Font: &excelize.Font{Strike: true}}, {Text: "15"}, {Text: "1", Font: &excelize.Font{VertAlign: "superscript"}},
		}))
	data, err := book.WriteToBuffer()
	check(t, err)
	const header = "Plan|Abroad Call|Abroad Text"
	expect(t, "a.xlsx", data.Bytes(), blocks("# Sheet1", "Prices", markdown(header, "Gold|Free|Free"),
		"Business", markdown(header, "Pro|7|8", "Max|15¹|"), markdown("Term|12 months|24 months", "Pro|70|", "Total|70|0", "Tax|7|0")))
}

func TestHTMLTablesAndHiddenText(t *testing.T) {
	expect(t, "a.html", []byte(`<div role=navigation>menu</div><p style="color:red; display: none">draft<p><dialog>cookies</dialog>
		<table><thead><tr><th rowspan=2>Plan<th colspan=2>Abroad<tr><th>Call<th>Text<tfoot><tr><td colspan=3>With VAT.<tbody>
		<tr><td>Gold<td><table><tr><th>Day<th>Night<tr><td>1<td>2</table><td><svg aria-label=Included></svg>
		<tr><td>Blue<td style="text-decoration: line-through">9<td>15<sup><a href=#note>1</a></sup></table>
		<table><tr><td>Left<td><table><tr><td><th>Gold<tr><th>Fee<td>5</table><td>Right</table>`),
		blocks(markdown("Plan|Abroad Call|Abroad Text", "Gold|Day / Night; 1 / 2|Included", "Blue||15¹"), "With VAT.", "Left", markdown("|Gold", "Fee|5"), "Right"))
}

func TestWordStylesBoxesAndUnevenRows(t *testing.T) {
	text := func(words string) string { return "<p><r><t>" + words + "</t></r></p>" }
	expect(t, "a.docx", archive(t, map[string]string{
		"_rels/.rels": `<Rs><R Type="x/officeDocument" Target="word/document.xml"/></Rs>`,
		"word/styles.xml": `<styles><style styleId="H"><name val="heading 1"/></style><style styleId="Own"><basedOn val="H"/></style>
			<style styleId="Draft"><basedOn val="Draft"/><rPr><vanish/></rPr></style></styles>`,
		"word/document.xml": `<document><p><pStyle val="Own"/><r><t>Our </t></r><r><txbxContent>` + text("Boxed.") + `</txbxContent></r><r><t>fees</t></r></p>
			<p><pStyle val="Draft"/><r><t>secret</t></r></p><p><r><rStyle val="Draft"/><t>secret</t></r></p>
			<tbl><tr><tc>` + text("Plan") + `</tc><tc>` + text("Fee") + `</tc></tr>
			<tr><gridBefore val="1"/><tc><tbl><tr><tc>` + text("1") + `</tc><tc>` + text("2") + `</tc></tr></tbl></tc></tr></tbl></document>`,
	}), blocks("# Our fees", "Boxed.", markdown("Plan|Fee", "|1 / 2")))
}

func TestNoLayoutLosesACell(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		page, words := "<p>Start<table>", []string{}
		for range 1 + random.IntN(7) {
			page += "<tr>"
			for range random.IntN(5) {
				word := []string{"", "w%dw", "w%dw", "$%d.00"}[random.IntN(4)]
				if word != "" {
					word = fmt.Sprintf(word, len(words))
					words = append(words, word)
				}
				page += fmt.Sprintf("<%s colspan=%d rowspan=%d>%s", []string{"td", "th"}[random.IntN(5)/4], 1+random.IntN(5)/3, 1+random.IntN(6)/5, word)
			}
		}
		text, err := Text(t.Context(), "a.html", []byte(page), "")
		for _, word := range words {
			if err != nil || !strings.Contains(text, word) || strings.ContainsAny(text, joined+vacant) {
				t.Fatalf("%s of %s: %v\n%s", word, page, err, text)
			}
		}
	}
}
