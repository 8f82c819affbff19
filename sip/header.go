package sip

import (
	"bytes"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	sipgo "github.com/emiago/sipgo/sip"
)

// message is a request or a response.
type message interface {
	Headers() []sipgo.Header
	Body() []byte
}

// compactNames are those that sipgo does not expand.
var compactNames = map[string]string{"Supported": "k", "Session-Expires": "x", "Event": "o", "Refer-To": "r"}

// headers returns the value of each header line with a name.
func headers(m message, name string) []string {
	var values []string
	compact, hasCompact := compactNames[name]
	for _, h := range m.Headers() {
		if strings.EqualFold(h.Name(), name) || (hasCompact && strings.EqualFold(h.Name(), compact)) {
			values = append(values, h.Value())
		}
	}
	return values
}

// header returns the first value with a name, or "".
func header(m message, name string) string {
	if values := headers(m, name); values != nil {
		return values[0]
	}
	return ""
}

// list returns the comma-separated items of every header with a name.
func list(m message, name string) []string {
	var items []string
	for _, value := range headers(m, name) {
		items = append(items, split(value, ',')...)
	}
	return items
}

func hasItem(m message, name, item string) bool {
	return slices.ContainsFunc(list(m, name), func(listed string) bool { return strings.EqualFold(listed, item) })
}

// split cuts a value at each separator outside quotes and angle brackets, and drops empty parts.
func split(value string, separator byte) []string {
	var parts []string
	var quoted, bracketed bool
	start := 0
	for i := 0; i < len(value); i++ {
		switch c := value[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '<' || c == '>':
			bracketed = c == '<'
		case c == separator && !bracketed:
			parts = append(parts, strings.TrimSpace(value[start:i]))
			start = i + 1
		}
	}
	parts = append(parts, strings.TrimSpace(value[start:]))
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// cutParams returns a value and its parameters, which it names in lower case.
func cutParams(value string) (string, map[string]string) {
	parts := split(value, ';')
	if len(parts) == 0 {
		return "", nil
	}
	params := map[string]string{}
	for _, part := range parts[1:] {
		name, value, _ := strings.Cut(part, "=")
		params[strings.ToLower(strings.TrimSpace(name))] = unquote(strings.TrimSpace(value))
	}
	return parts[0], params
}

var quotedPairs = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

func unquote(value string) string {
	if len(value) < 2 || value[0] != '"' || value[len(value)-1] != '"' {
		return value
	}
	return quotedPairs.Replace(value[1 : len(value)-1])
}

// seconds reads the count of seconds that a value starts with. It is 0 if there is none.
func seconds(value string) time.Duration {
	digits := value[:len(value)-len(strings.TrimLeft(value, "0123456789"))]
	n, _ := strconv.ParseUint(digits, 10, 32) // too large a number reads as the largest
	return time.Duration(n) * time.Second
}

func inSeconds(d time.Duration) string { return strconv.FormatInt(int64(d/time.Second), 10) }

// escape makes text safe as a URI's user or as the value of a header within a URI.
func escape(text string) string {
	return strings.NewReplacer("+", "%20", "%2B", "+", "%2A", "*").Replace(url.QueryEscape(text))
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// printable drops control characters and whatever is not UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == unicode.ReplacementChar {
			return -1
		}
		return r
	}, text)
}

// setHeader replaces any header of the same name in a request of ours.
func setHeader(request *sipgo.Request, h sipgo.Header) {
	request.RemoveHeader(h.Name())
	request.AppendHeader(h)
}

const sdpType = "application/sdp"

func setBody(m sipgo.Message, contentType string, body []byte) {
	if body != nil {
		m.AppendHeader(sipgo.NewHeader("Content-Type", contentType))
		m.SetBody(body)
	}
}

// description returns the SDP in a message, or nil. It returns false for a body
// of a type that we cannot read.
func description(m message) ([]byte, bool) {
	if len(bytes.TrimSpace(m.Body())) == 0 {
		return nil, true
	}
	kind, params, _ := mime.ParseMediaType(header(m, "Content-Type")) // a malformed type matches nothing
	if kind == sdpType {
		return m.Body(), true
	}
	if !strings.HasPrefix(kind, "multipart/") {
		_, disposition := cutParams(header(m, "Content-Disposition"))
		return nil, disposition["handling"] == "optional"
	}
	parts := multipart.NewReader(bytes.NewReader(m.Body()), params["boundary"])
	for {
		part, err := parts.NextRawPart()
		if err != nil {
			return nil, err == io.EOF //nolint:errorlint // a wrapped EOF means that the body is cut short
		}
		if kind, _ := cutParams(part.Header.Get("Content-Type")); strings.EqualFold(kind, sdpType) {
			body, err := io.ReadAll(part)
			return body, err == nil
		}
	}
}

// addressURI returns the URI in an address, without its display name and parameters.
func addressURI(address string) string {
	address, _ = cutParams(address)
	return strings.TrimSuffix(address[strings.LastIndexByte(address, '<')+1:], ">")
}
