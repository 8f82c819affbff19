// Package action runs the HTTP requests that agents of both kinds make. An
// action is built from templates, and what is filled in stays data: it cannot
// change the host, the shape of the path or query, a header's name or the
// structure of the body. The package starts no goroutines of its own.
package action

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

// Defaults and limits.
const (
	defaultTimeout = 5 * time.Second
	longestTimeout = 5 * time.Minute
	defaultSize    = 1 << 20
	largestSize    = 16 << 20
)

const secretPrefix = "secrets."

// Definition is an action as an author writes it. Its url, headers, body and
// form are templates, which may also use ${secrets.NAME}.
type Definition struct {
	Method  string            `yaml:"method,omitempty"` // GET, or POST if there is a body or a form
	URL     string            `yaml:"url,omitempty"`
	Headers map[string]string `yaml:"headers,omitempty"`
	Body    any               `yaml:"body,omitempty"` // sent as JSON
	Form    map[string]string `yaml:"form,omitempty"`
	Timeout time.Duration     `yaml:"timeout,omitempty"`
	MaxSize int               `yaml:"max_size,omitempty"` // of the answer, in bytes
	// Pick names fields of the JSON answer by their paths, such as items[0].status.
	// A field that is missing fails the action, unless its path ends in "?".
	Pick map[string]string `yaml:"pick,omitempty"`
	// Canned answers stand in for a server. The first whose condition holds is used.
	Canned []Canned `yaml:"canned,omitempty"`
	// TestOnly keeps the canned answers for previews and tests. For a real caller the action fails.
	TestOnly bool `yaml:"test_only,omitempty"`

	// Confine, if it is set, limits where the action's connections may go.
	Confine func(*http.Transport) `yaml:"-"`
}

// Canned is an answer that needs no server.
type Canned struct {
	When   *dialog.Condition `yaml:"when,omitempty" json:"when,omitempty"`
	Result map[string]any    `yaml:"result,omitempty" json:"result,omitempty"` // its text is templates
	Fail   bool              `yaml:"fail,omitempty" json:"fail,omitempty"`
	Status int               `yaml:"status,omitempty" json:"status,omitempty"` // makes it a failure with this HTTP status
}

var (
	headerName = regexp.MustCompile(`^[A-Za-z0-9_.-]+$`)
	fieldName  = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	origin     = regexp.MustCompile(`^(?i:https?)://[^/?#]*`)
)

// Check reports the definition's problems, with paths that start at the
// definition. Whether its Variables exist is for the caller to check.
func (d *Definition) Check(report func(path, problem string)) {
	switch {
	case d.URL == "" && len(d.Canned) == 0:
		report("", "give the action a url, or canned answers")
	case d.URL != "" && len(d.Canned) > 0:
		report("canned", "an action has a url or canned answers; remove one")
	case d.URL != "" && d.TestOnly:
		report("test_only", "is for canned answers; remove it now that the action has a url")
	case d.URL != "":
		d.checkRequest(report)
	}
	if d.Timeout > longestTimeout {
		report("timeout", "must be at most 5m")
	}
	if d.MaxSize < 0 || d.MaxSize > largestSize {
		report("max_size", fmt.Sprintf("must be from 1 to %d bytes", largestSize))
	}
	for name, path := range d.Pick {
		if !fieldName.MatchString(name) || path == "" {
			report("pick."+name, "write name: path, with a name of letters, digits and _, such as status: order.status")
		}
	}
	for i, canned := range d.Canned {
		canned.check(yamlfile.Index("canned", i), report)
	}
}

func (d *Definition) checkRequest(report func(path, problem string)) {
	dialog.OneOf("method", d.method(), []string{"GET", "POST", "PUT", "PATCH", "DELETE"}, report)
	if problem := urlProblem(d.URL); problem != "" {
		report("url", problem)
	}
	for name := range d.Headers {
		if !headerName.MatchString(name) || strings.EqualFold(name, "Host") {
			report("headers."+name, "a header's name has only letters, digits and -, and is not Host")
		}
	}
	if d.Body != nil && d.Form != nil {
		report("form", "an action has a body or a form; remove one")
	}
	if text, ok := d.Body.(string); ok {
		if _, sole := dialog.Sole(text); !sole {
			report("body", `write the body as keys with values, such as {account: "${account}"}; it is sent as JSON`)
		}
	}
}

func urlProblem(template string) string {
	start, rest := splitOrigin(template)
	sample := dialog.Fill(start, func(string) string { return "1" })
	if _, sole := dialog.Sole(start); sole {
		sample = "https://example.com"
	}
	parsed, err := url.Parse(sample + dialog.Fill(rest, func(string) string { return "x" }))
	switch {
	case slices.ContainsFunc(dialog.Variables(start), func(name string) bool { return !isSecret(name) }),
		rest != "" && !strings.ContainsAny(rest[:1], "/?") && start != "":
		return "the host cannot come from a variable; write it out or use ${secrets.NAME}, and follow it with /"
	case err != nil || parsed.Host == "" || start == "":
		return "is not a web address; write it as https://host/path"
	}
	return ""
}

// splitOrigin cuts a URL's template after its scheme and host, which may be one variable.
func splitOrigin(template string) (start, rest string) {
	start = origin.FindString(template)
	if strings.HasPrefix(template, "${") {
		start = template[:strings.Index(template, "}")+1]
	}
	return start, template[len(start):]
}

func (d *Definition) method() string {
	switch {
	case d.Method != "":
		return strings.ToUpper(d.Method)
	case d.Body != nil || d.Form != nil:
		return "POST"
	}
	return "GET"
}

// Changes reports whether the request is of a kind that changes something.
func (d *Definition) Changes() bool { return d.method() != http.MethodGet }

// Variables returns the names that the action reads, other than secrets, in order.
func (d *Definition) Variables() []string { return slices.DeleteFunc(d.references(), isSecret) }

// Reads tells a checker's observer which parts of the definition read variables.
func (d *Definition) Reads(c dialog.Checker) {
	for _, key := range []string{"url", "headers", "body", "form"} {
		c.Reads(key, dialog.InRequest)
	}
	for i := range d.Canned {
		c.Reads(yamlfile.Index("canned", i)+".result", dialog.InTemplate)
		c.Reads(yamlfile.Index("canned", i)+".when", dialog.InExpression)
	}
}

// Secrets returns the references to secrets that the action sends, such as "secrets.token".
func (d *Definition) Secrets() []string {
	return slices.DeleteFunc(d.references(), func(name string) bool { return !isSecret(name) })
}

// Results returns the names of the fields that Run gives, in order. It is empty
// for a request with no pick, which gives whatever the server sent.
func (d *Definition) Results() []string {
	names := slices.Collect(maps.Keys(d.Pick))
	if len(names) == 0 {
		for _, canned := range d.Canned {
			names = slices.AppendSeq(names, maps.Keys(canned.Result))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (d *Definition) references() []string {
	templates := []any{d.URL, d.Body}
	for _, template := range slices.Concat(slices.Collect(maps.Values(d.Headers)), slices.Collect(maps.Values(d.Form))) {
		templates = append(templates, template)
	}
	var names []string
	for _, canned := range d.Canned {
		templates = append(templates, canned.Result)
		names = append(names, canned.When.Variables()...)
	}
	names = append(names, templateVariables(templates)...)
	slices.Sort(names)
	return slices.Compact(names)
}

func templateVariables(value any) []string {
	var names []string
	dialog.MapText(value, func(template string) any {
		names = append(names, dialog.Variables(template)...)
		return nil
	})
	return names
}

func isSecret(name string) bool { return strings.HasPrefix(name, secretPrefix) }
