package records

import (
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog"
)

const (
	defaultLimit = 10
	mostRecords  = 50
	secretPrefix = "secrets."
)

// Definition is a data source in an agent file. It has a File, or a Database and a Table.
type Definition struct {
	// Description tells the model what the records are.
	Description string `yaml:"description" json:"description"`
	// File is a CSV file with a header, or a JSON file that holds an array of objects.
	File string `yaml:"file,omitempty" json:"file,omitempty"`
	// Database is an SQLite file, or ${secrets.NAME} for a postgres:// address.
	Database string `yaml:"database,omitempty" json:"database,omitempty"`
	Table    string `yaml:"table,omitempty" json:"table,omitempty"`
	// Fields are all that a record shows.
	Fields []string `yaml:"fields" json:"fields"`
	// Key is the field that tells records apart; the first by default.
	Key string `yaml:"key,omitempty" json:"key,omitempty"`
	// Filter keeps the records in which each column, listed in Fields or not, has
	// one of its values. A value may use the context, as in ${customer_id}.
	Filter map[string][]string `yaml:"filter,omitempty" json:"filter,omitempty"`
	// Limit is the most records that one search gives; 10 by default.
	Limit int   `yaml:"limit,omitempty" json:"limit,omitempty"`
	Card  *Card `yaml:"card,omitempty" json:"card,omitempty"`
}

// Card says how to show a record. Its texts are templates of the listed fields, such as ${name}.
type Card struct {
	Title string `yaml:"title" json:"title"`
	Text  string `yaml:"text,omitempty" json:"text,omitempty"`
	Image string `yaml:"image,omitempty" json:"image,omitempty"`
	URL   string `yaml:"url,omitempty" json:"url,omitempty"`
	// Site lists the owner's domains, such as shop.example. An image or link anywhere else is left off the card.
	Site []string `yaml:"site,omitempty" json:"site,omitempty"`
}

// Check reports each problem, with the path of its field within the definition.
func (d Definition) Check(report func(path, problem string)) {
	if strings.TrimSpace(d.Description) == "" {
		report("description", "is required; say what the records are")
	}
	d.checkOrigin(report)
	if len(d.Fields) == 0 {
		report("fields", "list the fields that the agent may see")
	}
	for n, field := range d.Fields {
		if plain(field) == "" || slices.IndexFunc(d.Fields, func(other string) bool { return plain(other) == plain(field) }) < n {
			report("fields", fmt.Sprintf("%q is empty or is listed twice", field))
		}
	}
	if d.Key != "" && !slices.Contains(d.Fields, d.Key) {
		report("key", "must be one of the fields")
	}
	for _, column := range slices.Sorted(maps.Keys(d.Filter)) {
		if len(d.Filter[column]) == 0 {
			report("filter."+column, "needs a value")
		}
	}
	if d.Limit < 0 || d.Limit > mostRecords {
		report("limit", fmt.Sprintf("must be from 1 to %d", mostRecords))
	}
	if d.Card != nil {
		d.Card.check(d.Fields, func(path, problem string) { report("card."+path, problem) })
	}
}

// Variables returns the names of the context values that the filter uses.
func (d Definition) Variables() []string {
	var names []string
	for _, values := range d.Filter {
		for _, value := range values {
			names = append(names, dialog.Variables(value)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (d Definition) checkOrigin(report func(path, problem string)) {
	name, isVariable := dialog.Sole(d.Database)
	switch {
	case (d.File == "") == (d.Database == ""):
		report("file", "give either a file, or a database and a table")
	case (d.Table == "") != (d.Database == ""):
		report("table", "goes with database, and is required there")
	case d.File != "" && !slices.Contains([]string{".csv", ".tsv", ".json"}, strings.ToLower(filepath.Ext(d.File))):
		report("file", "must be a .csv, .tsv or .json file")
	case strings.Contains(d.Database, "://"), isVariable && !strings.HasPrefix(name, secretPrefix):
		report("database", "must be an SQLite file, or ${secrets.NAME} with the address among the deployment's secrets")
	}
}

func (c Card) check(fields []string, report func(path, problem string)) {
	if c.Title == "" {
		report("title", "is required")
	}
	for _, part := range [][2]string{{"title", c.Title}, {"text", c.Text}, {"image", c.Image}, {"url", c.URL}} {
		for _, name := range dialog.Variables(part[1]) {
			if !slices.Contains(fields, name) {
				report(part[0], fmt.Sprintf("${%s} is not one of the fields", name))
			}
		}
	}
	for _, domain := range c.Site {
		if parsed, err := url.Parse("//" + domain); err != nil || parsed.Hostname() != domain || domain == "" {
			report("site", fmt.Sprintf("%q must be a domain alone, such as shop.example", domain))
		}
	}
	for _, part := range [][2]string{{"image", c.Image}, {"url", c.URL}} {
		_, wholeField := dialog.Sole(part[1])
		example := dialog.Fill(part[1], func(string) string { return "x" })
		if part[1] != "" && (len(c.Site) == 0 || !wholeField && !c.owns(example)) {
			report(part[0], "must be an https:// address in one of the domains under site")
		}
	}
}

// plain makes "Unit Price" and "unit_price" one name.
func plain(name string) string { return strings.Join(dialog.Words(name), "") }
