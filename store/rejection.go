package store

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// rejection says that one record of a batch can never be written. It gives a
// code only, since the database's own message may quote the record.
type rejection struct {
	index int
	code  string
}

func (r rejection) Error() string { return r.code }

// classify returns a rejection if err is the fault of the record at index, and otherwise err.
func classify(err error, index int) error {
	if fault, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Cardinality, data, constraints, the statement itself, size limits and triggers. A missing privilege can be granted.
		const noPrivilege = "42501"
		if fault.Code == noPrivilege || !slices.Contains([]string{"21", "22", "23", "42", "54", "P0"}, fault.Code[:2]) {
			return err
		}
		return rejection{index, "SQLSTATE " + fault.Code}
	}
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		switch fault.Code() & 0xff { // without the extended code
		case codes.SQLITE_ERROR, codes.SQLITE_TOOBIG, codes.SQLITE_CONSTRAINT, codes.SQLITE_MISMATCH, codes.SQLITE_RANGE:
			return rejection{index, fmt.Sprint("SQLite code ", fault.Code())}
		}
		return err
	}
	return rejection{index, "the driver cannot send one of its values"}
}
