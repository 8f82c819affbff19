// Package dataset opens the public data sets that some tests and benchmarks
// run on. They are not in the repository: TRUNKLINE_DATA names their folder.
package dataset

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Row is one line of a set's table, by column name.
type Row map[string]string

// Dir returns the folder of a set, and skips the test when TRUNKLINE_DATA is unset.
func Dir(t testing.TB, set string) string {
	t.Helper()
	root := os.Getenv("TRUNKLINE_DATA")
	if root == "" {
		t.Skip("TRUNKLINE_DATA does not name the public data sets")
	}
	return filepath.Join(root, set)
}

// Index returns the rows of a set's index.tsv, with the file column made a full path.
func Index(t testing.TB, set string) []Row {
	t.Helper()
	rows, err := Read(filepath.Join(Dir(t, set), "index.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// Read parses a table that has a header, tabs between columns and no quoting.
func Read(path string) ([]Row, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimRight(string(data), "\n"), "\n")
	header := strings.Split(lines[0], "\t")
	rows := make([]Row, 0, len(lines)-1)
	for _, line := range lines[1:] {
		row := Row{}
		for i, cell := range strings.SplitN(line, "\t", len(header)) {
			row[header[i]] = cell
		}
		if row["file"] != "" {
			row["file"] = filepath.Join(filepath.Dir(path), row["file"])
		}
		rows = append(rows, row)
	}
	return rows, nil
}
