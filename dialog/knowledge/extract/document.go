package extract

import (
	"strings"

	"trunkline/internal/plaintext"
)

// document is the Markdown that is being written. It stops at the first limit that is passed.
type document struct {
	text strings.Builder
	err  error
}

func (d *document) write(text string) {
	if d.err == nil && d.text.Len()+len(text) > MaxText {
		d.err = errTooLong
	}
	if d.err == nil {
		d.text.WriteString(text)
	}
}

func (d *document) paragraph(text string) {
	text = strings.TrimSpace(text)
	if text != "" {
		d.write(text + "\n\n")
	}
}

func (d *document) heading(level int, text string) {
	text = plaintext.OneLine(text)
	if text != "" {
		d.paragraph(strings.Repeat("#", min(level, 6)) + " " + text)
	}
}

// endBlock ends a table, if one is being written.
func (d *document) endBlock() {
	if strings.HasSuffix(d.text.String(), "|\n") {
		d.write("\n")
	}
}

// nestedCellSeparator comes before a cell of a table that is written as the text of another's cell.
func nestedCellSeparator(row, column int) string {
	switch {
	case column > 0:
		return " / "
	case row > 0:
		return "; "
	default:
		return " "
	}
}

// raised writes a superscript, so that the mark of a footnote does not make $15 into $151.
func raised(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return r
		}
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0']
	}, text)
}

// link writes text with its address, unless the text already shows it.
func link(text, address string) string {
	shown := strings.TrimSpace(text)
	_, bare, _ := strings.Cut(address, ":")
	if address == "" || shown == "" || strings.Contains(shown, strings.Trim(bare, "/")) {
		return text
	}
	return strings.Replace(text, shown, "["+shown+"]("+strings.ReplaceAll(address, " ", "%20")+")", 1)
}
