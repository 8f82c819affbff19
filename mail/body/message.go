// Package body reads an email: its text in any charset, as plain text or HTML, and its files. It then tells
// what the sender has written from the history and the signature that their program has added. It starts no goroutines.
package body

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/textproto"
	"golang.org/x/net/html/charset"

	"trunkline/internal/plaintext"
)

// These bound the work on one message.
const (
	maxDepth = 20
	maxParts = 500
	maxText  = 2 << 20 // bytes of each text or HTML part
)

// Message is an email's content.
type Message struct {
	Header  message.Header
	Subject string
	// Text has a line for each of the writer's. What HTML shows as a quote is marked with ">".
	Text  string
	Files []File
	// Damaged says that some of it could not be read.
	Damaged bool

	charset string // the first that a text declares
	parts   int
}

// File is an attachment, or a picture within the text.
type File struct {
	Name    string
	Content []byte
}

// Read takes what it can of a message, however malformed.
func Read(raw []byte) *Message {
	m := &Message{}
	// No reader of charsets is registered with the library, so it leaves each part's bytes as they are.
	entity, err := message.Read(bytes.NewReader(raw))
	if entity == nil {
		m.Damaged = err != nil
		return m
	}
	m.Header = entity.Header
	m.Text = printable(m.readPart(entity, 0))
	m.Subject = m.decodeHeader(m.Header.Get("Subject"))
	return m
}

// readPart returns a part's text, and keeps its files.
func (m *Message) readPart(part *message.Entity, depth int) string {
	m.parts++
	kind, parameters := parameterised(part.Header.Get("Content-Type"))
	if strings.HasPrefix(kind, "multipart/") && parameters["boundary"] != "" {
		return m.readParts(textproto.NewMultipartReader(part.Body, parameters["boundary"]), kind == "multipart/alternative", depth)
	}
	content, err := io.ReadAll(part.Body)
	disposition, named := parameterised(part.Header.Get("Content-Disposition"))
	name := m.decodeHeader(cmp.Or(named["filename"], parameters["name"]))
	isText := slices.Contains([]string{"", "text", "text/plain", "text/html"}, kind) || strings.HasPrefix(kind, "multipart/")
	m.Damaged = m.Damaged || err != nil
	switch {
	case isText && disposition != "attachment" && (name == "" || depth == 0):
		m.Damaged = m.Damaged || len(content) > maxText
		return m.readText(content[:min(len(content), maxText)], kind, parameters)
	case err == nil && len(content) > 0 && !strings.HasSuffix(kind, "-signature") && kind != "text/x-amp-html" && kind != "text/watch-html":
		m.Files = append(m.Files, File{cmp.Or(name, defaultName(kind)), content})
	}
	return ""
}

func defaultName(kind string) string {
	return cmp.Or(map[string]string{"message/rfc822": "message.eml", "text/calendar": "invitation.ics"}[kind], "file")
}

// readParts joins the texts of a part's parts. Of alternatives it takes the first that has any, which is the plainest.
func (m *Message) readParts(parts *textproto.MultipartReader, alternatives bool, depth int) string {
	var texts []string
	for {
		raw, err := parts.NextPart()
		if err != nil || depth == maxDepth || m.parts >= maxParts {
			m.Damaged = m.Damaged || !errors.Is(err, io.EOF)
			return strings.Join(texts, "\n")
		}
		part, _ := message.New(message.Header{Header: raw.Header}, raw) // what it cannot decode, it leaves as it is
		if text := m.readPart(part, depth+1); strings.TrimSpace(text) != "" && (!alternatives || len(texts) == 0) {
			texts = append(texts, text)
		}
	}
}

var parameter = regexp.MustCompile(`;\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;]*))`)

// parameterised reads a header such as Content-Type, also if a value lacks the quotes that it needs.
func parameterised(header string) (value string, parameters map[string]string) {
	value, parameters, err := mime.ParseMediaType(header)
	if err != nil {
		value, _, _ = strings.Cut(strings.ToLower(header), ";")
		parameters = map[string]string{}
		for _, match := range parameter.FindAllStringSubmatch(header, -1) {
			parameters[strings.ToLower(match[1])] = strings.TrimSpace(match[2] + match[3])
		}
	}
	return strings.TrimSpace(value), parameters
}

func (m *Message) readText(content []byte, kind string, parameters map[string]string) string {
	m.charset = cmp.Or(m.charset, parameters["charset"])
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decode(content, parameters["charset"]))
	switch {
	case kind == "text/html":
		text, err := renderHTML(text)
		m.Damaged = m.Damaged || err != nil
		return text
	case strings.EqualFold(parameters["format"], "flowed"):
		return unflow(text, strings.EqualFold(parameters["delsp"], "yes"))
	}
	return text
}

// decode reads text as a browser would, but takes valid UTF-8 for that whatever it is called, since programs often mislabel it.
func decode(content []byte, label string) string {
	encoding, name, _ := charset.DetermineEncoding(content, "text/plain; charset="+label)
	sevenBit := strings.HasPrefix(name, "utf-16") || name == "iso-2022-jp" // their bytes may pass for UTF-8
	if utf8.Valid(content) && !sevenBit {
		return string(content)
	}
	text, _ := encoding.NewDecoder().Bytes(content) // a decoder replaces what it cannot read
	return string(text)
}

// unflow joins the lines that a program has broken, as RFC 3676 describes.
func unflow(text string, deleteSpace bool) string {
	var out strings.Builder
	open, openDepth := false, 0
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimLeft(line, ">")
		depth := len(line) - len(words)
		words = strings.TrimPrefix(words, " ")
		if !open || depth != openDepth || words == "-- " {
			out.WriteString("\n" + strings.Repeat("> ", depth))
		}
		open, openDepth = strings.HasSuffix(words, " ") && words != "-- ", depth
		if open && deleteSpace {
			words = words[:len(words)-1]
		}
		out.WriteString(words)
	}
	return out.String()
}

// printable removes control characters and the marks that programs scatter unseen, and makes all spaces plain.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\ufeff', r == '\u200b', r == '\u00ad', r == '\ufffc':
			return -1
		}
		return r
	}, text)
}

func words() *mime.WordDecoder { return &mime.WordDecoder{CharsetReader: charset.NewReaderLabel} }

// decodeHeader returns a header's text on one line. Bytes that are not encoded as they should be are read in the body's charset.
func (m *Message) decodeHeader(value string) string {
	value = m.decodeRaw(value)
	if decoded, err := words().DecodeHeader(value); err == nil {
		value = decoded
	}
	return plaintext.OneLine(printable(value))
}

func (m *Message) decodeRaw(value string) string {
	if utf8.ValidString(value) && !strings.Contains(value, "\x1b") {
		return value
	}
	return decode([]byte(value), m.charset)
}

var bracketed = regexp.MustCompile(`^(.*)<([^<>]+)>`)

// Sender returns the first address in a header such as From. It is empty if there is none.
func (m *Message) Sender(header string) mail.Address {
	value := m.decodeRaw(m.Header.Get(header))
	if list, err := (&mail.AddressParser{WordDecoder: words()}).ParseList(value); err == nil && len(list) > 0 {
		return mail.Address{Name: m.decodeHeader(list[0].Name), Address: list[0].Address}
	}
	if match := bracketed.FindStringSubmatch(value); match != nil { // a name such as Lee, Ann lacks its quotes
		return mail.Address{Name: m.decodeHeader(strings.Trim(match[1], `" `)), Address: strings.TrimSpace(match[2])}
	}
	return mail.Address{}
}

// These are what programs put before a subject, in the commoner languages.
var (
	replyPrefix   = regexp.MustCompile(`(?i)^((re|aw|sv|antw|odp|res|rif|ynt|回复|答复|回覆) ?(\[\d+\])? ?[:：] ?)+`)
	forwardPrefix = regexp.MustCompile(`(?i)^(fwd?|wg|tr|rv|enc|pd|doorst|vb|转发|轉寄) ?[:：]`)
)

// Topic returns the subject without "Re:".
func (m *Message) Topic() string { return replyPrefix.ReplaceAllString(m.Subject, "") }

// Parts is a message's text, less its history.
type Parts struct{ Own, Signature string }

// Divide finds what the sender has written. name is theirs, if it is known. A message that they pass on counts as their own words.
func (m *Message) Divide(w *Words, name string) Parts {
	lines := strings.Split(m.Text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	if !forwardPrefix.MatchString(m.Subject) {
		isReply := m.Header.Has("In-Reply-To") || m.Header.Has("References") || replyPrefix.MatchString(m.Subject)
		lines = w.withoutHistory(lines, isReply)
	}
	own, signature := w.cutSignature(lines, name)
	return Parts{join(own), join(signature)}
}

var blankLines = regexp.MustCompile(`\n{3,}`)

func join(lines []string) string {
	return strings.TrimSpace(blankLines.ReplaceAllString(strings.Join(lines, "\n"), "\n\n"))
}
