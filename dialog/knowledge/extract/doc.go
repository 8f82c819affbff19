package extract

import (
	"cmp"
	"slices"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// Places in the File Information Block at the start of a Word document (MS-DOC §2.5).
const (
	fibVersion     = 0x02
	fibFlags       = 0x0a
	fibBodyLength  = 0x4c // in characters; the footnotes' length follows
	fibCharacters  = 0xfa // each of these is an offset in the table stream, then a length
	fibParagraphs  = 0x102
	fibPieces      = 0x1a2
	fibDefinitions = 0x2e2 // of lists
	fibLists       = 0x2ea
	word97         = 0xc0
	flagEncrypted  = 0x100
	flagTableOne   = 0x200
	flagCompressed = 1 << 30 // in a piece's offset: its text is Windows-1252
	formatPageSize = 512
)

// Properties, by their codes (MS-DOC §2.6).
const (
	sprmDeleted     = 0x0800
	sprmStruck      = 0x0837
	sprmHidden      = 0x083c
	sprmInTable     = 0x2416
	sprmRowEnd      = 0x2417
	sprmListDepth   = 0x260a
	sprmRaised      = 0x2a48
	sprmStruckTwice = 0x2a53
	sprmList        = 0x460b
	sprmTable       = 0xd608
)

// format is the properties of the text that ends before an offset in the document stream.
type format struct {
	end                             int
	style                           int // 1 to 9 are the headings
	hidden, raised, inTable, rowEnd bool
	// The paragraph may set these, and otherwise has those of its style.
	list, depth         int
	setsList, setsDepth bool
}

type doc struct {
	flow
	characters, paragraphs []format
	lists                  docLists
	surrogate              rune
}

func readDOC(out *document, streams map[string][]byte) error {
	main, table := streams["WordDocument"], streams["0Table"]
	switch flags := u16(main, fibFlags); {
	case u16(main, fibVersion) < word97:
		return errTooOld
	case flags&flagEncrypted != 0:
		return errPassword
	case flags&flagTableOne != 0:
		table = streams["1Table"]
	}
	section := func(at int) []byte { return table[u32(main, at):][:u32(main, at+4)] }
	d := doc{
		flow:       flow{out: out},
		characters: readFormats(main, section(fibCharacters), characterFormat),
		paragraphs: readFormats(main, section(fibParagraphs), paragraphFormat),
	}
	if u32(main, fibDefinitions+4) > 0 && u32(main, fibLists+4) > 0 {
		d.lists = readDocLists(table[u32(main, fibDefinitions):], table[u32(main, fibLists):])
	}
	length := u32(main, fibBodyLength) + u32(main, fibBodyLength+4)
	if length > MaxText {
		return errTooLong
	}
	d.readPieces(main, section(fibPieces), length)
	d.endParagraph(0)
	return nil
}

// readPieces follows the table that says where each stretch of text is stored (§2.4.1).
func (d *doc) readPieces(main, table []byte, length int) {
	for table[0] == 1 { // property lists come first
		table = table[3+u16(table, 1):]
	}
	table = table[5:][:u32(table, 1)]
	count, position := (len(table)-4)/12, 0
	for n := range count {
		offset := u32(table, 4*(count+1)+8*n+2)
		narrow := offset&flagCompressed != 0
		if narrow {
			offset = offset &^ flagCompressed / 2
		}
		for ; position < min(u32(table, 4*n+4), length); position++ {
			if narrow {
				d.character(charmap.Windows1252.DecodeByte(main[offset]), offset)
				offset++
			} else {
				d.character(rune(u16(main, offset)), offset)
				offset += 2
			}
		}
	}
}

func (d *doc) character(r rune, offset int) {
	switch {
	case r == '\r' || r == 0x07 || r == '\f':
		f := formatAt(d.paragraphs, offset)
		if !f.rowEnd && (d.hasText() || !formatAt(d.characters, offset).hidden) {
			d.label(d.lists.label(f), f.inTable)
		}
		d.endMark(r, f)
	case r == 0x13:
		d.beginField()
	case r == 0x14:
		d.showField()
	case r == 0x15:
		d.endField()
	case formatAt(d.characters, offset).hidden:
	case r == '\v':
		d.write("\n")
	case r == 0x1e:
		d.write("-")
	case 0xd800 <= r && r < 0xdc00:
		d.surrogate = r
	case utf16.IsSurrogate(r):
		d.write(string(utf16.DecodeRune(d.surrogate, r)))
	case '0' <= r && r <= '9' && formatAt(d.characters, offset).raised:
		d.write(raised(string(r)))
	case r >= ' ' || r == '\t':
		d.write(string(r))
	}
}

// endMark ends a paragraph, a cell or a row.
func (d *doc) endMark(r rune, f format) {
	switch {
	case f.rowEnd:
		d.endRow()
	case r == 0x07:
		d.endCell()
	case f.inTable:
		d.beginParagraph()
	case f.style <= 9:
		d.endParagraph(f.style)
	default:
		d.endParagraph(0)
	}
}

func formatAt(formats []format, offset int) format {
	n, _ := slices.BinarySearchFunc(formats, offset+1, func(f format, end int) int { return cmp.Compare(f.end, end) })
	if n == len(formats) {
		return format{}
	}
	return formats[n]
}

// readFormats reads the pages that an index lists. Each has offsets, then an entry for each run, and last their count.
func readFormats(main, index []byte, read func(page []byte, entries, run int) format) []format {
	var formats []format
	count := max(0, len(index)-4) / 8
	for n := range min(count, len(main)/formatPageSize) {
		page := main[u32(index, 4*(count+1)+4*n)&(1<<22-1)*formatPageSize:][:formatPageSize]
		runs := int(page[formatPageSize-1])
		for run := range runs {
			f := read(page, 4*(runs+1), run)
			f.end = u32(page, 4*run+4)
			formats = append(formats, f)
		}
	}
	return formats
}

func characterFormat(page []byte, entries, run int) (f format) {
	if at := 2 * int(page[entries+run]); at > 0 {
		f.apply(page[at+1:][:page[at]])
	}
	return f
}

func paragraphFormat(page []byte, entries, run int) (f format) {
	at := 2 * int(page[entries+13*run])
	if at == 0 {
		return f
	}
	size := 2*int(page[at]) - 1
	if size < 0 {
		at++
		size = 2 * int(page[at])
	}
	if size >= 2 {
		f.style = u16(page, at+1)
		f.apply(page[at+3 : at+1+size])
	}
	return f
}

// apply reads a list of properties: each a code, whose top bits give the size of the operand after it (§2.2.5.1).
func (f *format) apply(list []byte) {
	for len(list) >= 3 {
		code, operand := u16(list, 0), list[2:]
		on := operand[0]&1 != 0
		switch code {
		case sprmRaised:
			f.raised = operand[0] == 1
		case sprmDeleted, sprmHidden, sprmStruck, sprmStruckTwice:
			f.hidden = f.hidden || on
		case sprmInTable:
			f.inTable = on
		case sprmRowEnd:
			f.rowEnd = on
		case sprmList:
			f.list, f.setsList = u16(operand, 0), true
		case sprmListDepth:
			f.depth, f.setsDepth = int(operand[0]), true
		}
		size := [8]int{1, 1, 2, 4, 2, 2, 1 + int(operand[0]), 3}[code>>13]
		if code == sprmTable && len(operand) >= 2 {
			size = 1 + u16(operand, 0)
		}
		list = operand[min(size, len(operand)):]
	}
}
