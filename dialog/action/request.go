package action

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"trunkline/dialog"
	"trunkline/internal/plaintext"
)

type request struct {
	url    string
	header http.Header
	body   string
}

// prepare fills in the templates, each by the rules of its own place.
func (a *Action) prepare(value func(string) any) (request, error) {
	text := func(name string) string { return Text(value(name)) }
	if slices.ContainsFunc(a.def.Variables(), func(name string) bool { return len(text(name)) > dialog.MaxValue }) {
		return request{}, fmt.Errorf("a value for it is longer than the limit of %d kB", dialog.MaxValue>>10)
	}
	address, err := fillURL(a.def.URL, text)
	if err != nil {
		return request{}, err
	}
	r := request{url: address, header: http.Header{"Accept": {"application/json"}, "User-Agent": {"Trunkline"}}}
	switch {
	case a.def.Body != nil:
		body, err := json.Marshal(fillJSON(a.def.Body, value))
		if err != nil {
			return request{}, errors.New("its body cannot be written as JSON")
		}
		r.body = string(body)
		r.header.Set("Content-Type", "application/json")
	case a.def.Form != nil:
		form := url.Values{}
		for name, template := range a.def.Form {
			form.Set(name, dialog.Fill(template, text))
		}
		r.body = form.Encode()
		r.header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for name, template := range a.def.Headers {
		r.header.Set(name, plaintext.Printable(dialog.Fill(template, text)))
	}
	return r, nil
}

func fillURL(template string, text func(string) string) (string, error) {
	start, rest := splitOrigin(template)
	path, _, _ := strings.Cut(rest, "?")
	for segment := range strings.SplitSeq(path, "/") {
		filled := dialog.Fill(segment, text)
		// Servers that decode %2F before routing would follow dots between encoded slashes too.
		parts := strings.FieldsFunc(filled, func(r rune) bool { return r == '/' || r == '\\' })
		if filled != segment && (len(parts) == 0 || slices.Contains(parts, ".") || slices.Contains(parts, "..")) {
			return "", errors.New("a value for its path is empty or made of dots, which would name another resource")
		}
	}
	return strings.TrimSuffix(dialog.Fill(start, text), "/") + dialog.FillURL(rest, text), nil
}

// fillJSON fills the text within a value. Text that is one variable alone takes that variable's type.
func fillJSON(template any, value func(string) any) any {
	return dialog.MapText(template, func(text string) any {
		if name, ok := dialog.Sole(text); ok {
			return value(name)
		}
		return dialog.Fill(text, func(name string) string { return Text(value(name)) })
	})
}

// Text returns a JSON value as text: a string as it is, null as nothing, and anything else as JSON.
func Text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	text, _ := json.Marshal(value)
	return string(text)
}
