package doctor

import (
	"fmt"
	"io"
	"net/url"
	"strings"
)

// report prints findings, one a line and without the deployment's keys.
type report struct {
	out    io.Writer
	tidy   *strings.Replacer
	failed int
}

func (d doctor) newReport(out io.Writer) *report {
	replacements := []string{"\n", "\n      "}
	hide := func(key, address string) {
		secrets := []string{key}
		if parsed, err := url.Parse(address); err == nil {
			password, _ := parsed.User.Password()
			secrets = append(secrets, password)
			for _, values := range parsed.Query() {
				secrets = append(secrets, values...)
			}
		}
		for _, secret := range secrets {
			if len(secret) >= 8 { // a shorter one is a placeholder, and would match parts of words
				replacements = append(replacements, secret, "[key]", url.QueryEscape(secret), "[key]")
			}
		}
	}
	for _, c := range d.Config.STT {
		hide(c.APIKey, c.URL)
	}
	for _, c := range d.Config.TTS {
		hide(c.APIKey, c.URL)
	}
	for _, c := range d.Config.LLM {
		hide(c.APIKey, c.URL)
	}
	hide(d.Config.Embeddings.APIKey, d.Config.Embeddings.URL)
	return &report{out: out, tidy: strings.NewReplacer(replacements...)}
}

// add prints what a check found, or else its error.
func (r *report) add(name, found string, err error) {
	switch {
	case err == nil:
		r.print("ok", name, found)
	case isWarning(err):
		r.print("warn", name, err.Error())
	default:
		r.failed++
		r.print("FAIL", name, err.Error())
	}
}

func (r *report) print(verdict, name, text string) {
	fmt.Fprintf(r.out, "%-4s  %-18s  %s\n", verdict, name, r.tidy.Replace(text))
}

func (r *report) err() error {
	if r.failed > 0 {
		return fmt.Errorf("checks that failed: %d", r.failed)
	}
	return nil
}

func entryName(list string, i int, provider string) string {
	return fmt.Sprintf("%s[%d] %s", list, i, provider)
}
