// Package junit writes test results in the XML that CI servers read. It starts no goroutines.
package junit

import (
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"time"
)

// Case is one test. It has passed unless one of Failure, Error and Skipped is set.
type Case struct {
	Name    string  `xml:"name,attr"`
	Class   string  `xml:"classname,attr"`
	Took    Seconds `xml:"time,attr"`
	Failure *Note   `xml:"failure"`
	Error   *Note   `xml:"error"`
	Skipped *Note   `xml:"skipped"`
}

// Note says why a test did not pass.
type Note struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// Seconds is a duration as the format has it.
type Seconds time.Duration

// MarshalText implements encoding.TextMarshaler.
func (s Seconds) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, time.Duration(s).Seconds(), 'f', 3, 64), nil
}

type suite struct {
	XMLName  xml.Name `xml:"testsuite"`
	Name     string   `xml:"name,attr"`
	Tests    int      `xml:"tests,attr"`
	Failures int      `xml:"failures,attr"`
	Errors   int      `xml:"errors,attr,omitempty"`
	Skipped  int      `xml:"skipped,attr,omitempty"`
	Cases    []Case   `xml:"testcase"`
}

// Write writes a suite of tests.
func Write(w io.Writer, name string, cases []Case) error {
	s := suite{Name: name, Tests: len(cases), Cases: cases}
	for _, c := range cases {
		switch {
		case c.Failure != nil:
			s.Failures++
		case c.Error != nil:
			s.Errors++
		case c.Skipped != nil:
			s.Skipped++
		}
	}
	body, err := xml.MarshalIndent(s, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, body)
	}
	return err
}
