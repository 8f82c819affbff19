package store

import (
	"context"
	"database/sql"
	"time"
)

// Verdicts keeps what scorecards have made of conversations.
type Verdicts struct {
	db   *database
	keys *keyring
}

// Result is how a conversation did on a check.
type Result string

// The results.
const (
	Pass          Result = "pass"
	Fail          Result = "fail"
	NotApplicable Result = "not_applicable"
	Pending       Result = "pending"  // it waits for a language model
	Unscored      Result = "unscored" // no model answered
)

// FailedCheck is the reason to curate a turn at which a check failed.
const FailedCheck Reason = "scorecard"

// Verdict is the result of one check of one conversation.
type Verdict struct {
	Conversation string    `json:"conversation"`
	Agent        string    `json:"agent"`
	Check        string    `json:"check"`
	Started      time.Time `json:"started" doc:"Of the conversation."`
	Result       Result    `json:"result" enum:"pass,fail,not_applicable,pending,unscored"`
	Turn         int       `json:"turn" doc:"The one that decided it."`
	ByModel      bool      `json:"by_model" doc:"The check is a question for a language model."`
	ModelResult  Result    `json:"model_result,omitempty" doc:"What the model answered, also if that has been overruled."`
	OverruledBy  string    `json:"overruled_by,omitempty"`
	Reason       string    `json:"reason,omitempty" doc:"Only for a user who may read transcripts."` // it is encrypted
}

const (
	verdictColumns = `conversation, agent, name, started_at, result, turn, by_model, model_result, overruled_by, reason`
	oneVerdict     = ` WHERE conversation = $1 AND agent = $2 AND name = $3`
)

func (vs Verdicts) scan(rows *sql.Rows) (v Verdict, err error) {
	var started int64
	var reason []byte
	err = rows.Scan(&v.Conversation, &v.Agent, &v.Check, &started, &v.Result, &v.Turn, &v.ByModel, &v.ModelResult, &v.OverruledBy, &reason)
	if err == nil && reason != nil {
		reason, err = vs.keys.unseal(reason)
	}
	v.Started, v.Reason = time.UnixMilli(started).UTC(), string(reason)
	return v, err
}

// Of returns a conversation's verdicts.
func (vs Verdicts) Of(ctx context.Context, conversation string) ([]Verdict, error) {
	return query(ctx, vs.db, vs.scan, `SELECT `+verdictColumns+` FROM verdicts WHERE conversation = $1 ORDER BY agent, name`, text(conversation))
}

// VerdictFilter selects the verdicts of one check that have one result.
type VerdictFilter struct {
	Agent, Check string
	Result       Result
	From         time.Time // the earliest start
	After        Verdict   // the last of the page before: only its Conversation and Started matter
}

func (f VerdictFilter) where(c *clause) string {
	where := ` WHERE agent = ` + c.arg(f.Agent) + ` AND name = ` + c.arg(f.Check) + ` AND result = ` + c.arg(string(f.Result)) + ` AND started_at >= ` + c.arg(f.From.UnixMilli())
	if f.After.Conversation != "" {
		where += ` AND (started_at, conversation) < (` + c.arg(f.After.Started.UnixMilli()) + `, ` + c.arg(f.After.Conversation) + `)`
	}
	return where
}

// List returns a page of verdicts, of the newest conversations first.
func (vs Verdicts) List(ctx context.Context, f VerdictFilter, limit int) ([]Verdict, error) {
	var c clause
	statement := `SELECT ` + verdictColumns + ` FROM verdicts` + f.where(&c) + ` ORDER BY started_at DESC, conversation DESC LIMIT ` + c.arg(limit)
	return query(ctx, vs.db, vs.scan, statement, c.args...)
}

// Count returns how many verdicts a filter selects.
func (vs Verdicts) Count(ctx context.Context, f VerdictFilter) (n int, err error) {
	var c clause
	statement := `SELECT COUNT(*) FROM verdicts` + f.where(&c)
	err = vs.db.QueryRowContext(ctx, statement, c.args...).Scan(&n)
	return n, err
}

// Overrule gives a model's verdict the Result of v, in the name of its OverruledBy. The error is ErrNotFound if no model gave that verdict.
func (vs Verdicts) Overrule(ctx context.Context, v Verdict) error {
	return vs.db.transact(ctx, func(tx *sql.Tx) (err error) {
		v.Turn, err = firstRow(query(ctx, tx, scanValue[int], `UPDATE verdicts SET result = $4, overruled_by = $5`+oneVerdict+` AND model_result <> '' RETURNING turn`,
			text(v.Conversation), text(v.Agent), text(v.Check), string(v.Result), text(v.OverruledBy)))
		if err != nil {
			return err
		}
		if v.Result == Fail {
			return curateFailure(ctx, tx, v)
		}
		_, err = tx.ExecContext(ctx, dropIssue+` AND NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.conversation = $1 AND v.turn = $2 AND v.result = $4)`,
			v.Conversation, v.Turn, string(FailedCheck), string(Fail))
		return err
	})
}

// curateFailure sends a verdict's turn to curation, if the check has failed.
func curateFailure(ctx context.Context, tx *sql.Tx, v Verdict) error {
	if v.Result != Fail {
		return nil
	}
	_, err := tx.ExecContext(ctx, openIssue, v.Conversation, v.Turn, string(FailedCheck))
	return err
}
