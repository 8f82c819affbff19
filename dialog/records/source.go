// Package records gives an agent the listed fields of an owner's filtered
// records, from a file or a database, and cards made of them. It starts no
// goroutines, and a Source is safe for concurrent use.
package records

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog"
)

// Database reads tables. It is safe for concurrent use.
type Database interface {
	// Rows passes to visit, as text, the given columns of each row in which
	// every column of equal has one of its values, until visit returns false.
	Rows(ctx context.Context, table string, columns []string, equal map[string][]string, visit func(row []string) bool) error
}

// Options are what a definition refers to.
type Options struct {
	// Dir is where relative paths start.
	Dir     string
	Secrets map[string]string
	// Connect returns the database at a postgres:// address or an SQLite file's path.
	Connect func(address string) (Database, error)
}

// Source is an open data source.
type Source struct {
	def       Definition
	db        Database
	notations map[string]notation // by field
}

// Open readies a definition that has passed Check. A file is read now, and a database at each search.
func Open(def Definition, options Options) (*Source, error) {
	def.Key, def.Limit = cmp.Or(def.Key, def.Fields[0]), cmp.Or(def.Limit, defaultLimit)
	if def.File != "" {
		f, err := readFile(options.path(def.File), slices.Concat(def.Fields, slices.Sorted(maps.Keys(def.Filter))))
		if err != nil {
			return nil, err
		}
		f.normalizeFiltered(len(def.Fields), def.Filter)
		return &Source{def, f, f.notations()}, nil
	}
	db, err := options.connect(def.Database)
	if err != nil {
		return nil, err
	}
	return &Source{def: def, db: db}, nil
}

func (o Options) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(o.Dir, name)
}

func (o Options) connect(database string) (Database, error) {
	if o.Connect == nil {
		return nil, errors.New("databases cannot be read here")
	}
	name, isSecret := dialog.Sole(database)
	if !isSecret {
		return o.Connect(o.path(database))
	}
	address := o.Secrets[strings.TrimPrefix(name, secretPrefix)]
	if address == "" {
		return nil, fmt.Errorf("${%s} is not set; add it to the deployment's secrets", name)
	}
	return o.Connect(address)
}

// Record is the listed fields of one record.
type Record map[string]string

// ErrNoContext means that the filter needs a context value that this conversation lacks, so no record can be shown.
var ErrNoContext = errors.New("these records are not available until the caller is identified")

// truthNumbers are how SQLite and many exports store a filter's true and false. A value from the context is never read so,
// or a caller who got "true" into it would see the records of customer 1.
var truthNumbers = map[string]string{"true": "1", "false": "0"}

// read passes the filtered records to visit: only those with one of keys, unless that is nil.
func (s *Source) read(ctx context.Context, keys []string, value func(name string) string, visit func(Record) bool) error {
	equal := map[string][]string{}
	for _, name := range s.def.Variables() {
		if strings.TrimSpace(value(name)) == "" {
			return fmt.Errorf("%w (%s is not set)", ErrNoContext, name)
		}
	}
	for column, templates := range s.def.Filter {
		for _, template := range templates {
			equal[column] = append(equal[column], dialog.Fill(template, value))
			if number, isTruth := truthNumbers[template]; isTruth {
				equal[column] = append(equal[column], number)
			}
		}
	}
	// A key never replaces the owner's own filter on that column.
	if _, filtered := equal[s.def.Key]; keys != nil && !filtered {
		equal[s.def.Key] = keys
	}
	return s.db.Rows(ctx, s.def.Table, s.def.Fields, equal, func(row []string) bool {
		record := make(Record, len(row))
		for n, field := range s.def.Fields {
			record[field] = row[n]
		}
		return keys != nil && !slices.Contains(keys, record[s.def.Key]) || visit(record)
	})
}
