package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// Trials keeps agents' test cases and the runs of them.
type Trials struct {
	db   *database
	keys *keyring
}

// Suite is an agent's test cases, each as its cells by column.
type Suite struct {
	Revision int                 `json:"revision" minimum:"0" doc:"Counts the saves. To save, give the one that was read."`
	Cases    []map[string]string `json:"cases" maxItems:"20000"`
}

// Suite returns an agent's cases. With none saved, it is empty and has revision 0.
func (t Trials) Suite(ctx context.Context, agent string) (Suite, error) {
	suite := Suite{Cases: []map[string]string{}}
	var sealed []byte
	err := t.db.QueryRowContext(ctx, `SELECT revision, cases FROM test_suites WHERE agent = $1`, text(agent)).Scan(&suite.Revision, &sealed)
	if errors.Is(err, sql.ErrNoRows) {
		return suite, nil
	} else if err != nil {
		return suite, err
	}
	plain, err := t.keys.unseal(sealed)
	if err == nil {
		err = json.Unmarshal(plain, &suite.Cases)
	}
	return suite, err
}

// SaveSuite replaces the suite that has this one's revision. It returns ErrConflict if someone has saved since.
func (t Trials) SaveSuite(ctx context.Context, agent string, suite Suite) error {
	plain, err := json.Marshal(append([]map[string]string{}, suite.Cases...))
	if err != nil {
		return err
	}
	return affect(ctx, t.db, ErrConflict, `INSERT INTO test_suites AS t VALUES ($1, $2, $3)
		ON CONFLICT (agent) DO UPDATE SET revision = excluded.revision, cases = excluded.cases WHERE t.revision + 1 = excluded.revision`,
		agent, suite.Revision+1, t.keys.seal(plain))
}

// The statuses of a test run.
const (
	RunGoing    = "running"
	RunFinished = "finished"
	RunAborted  = "aborted"
)

// runSilence is how long a run may go without saving its progress before its node is taken to have died.
const runSilence = time.Minute

// The kinds of run, besides one of test cases, which has none.
const (
	ScenarioRun = "scenarios"
	WalkRun     = "walk"
)

// RunCounts count the results of a run.
type RunCounts struct {
	Passed    int `json:"passed"`
	Partial   int `json:"partial"`
	Failed    int `json:"failed"`
	Undecided int `json:"undecided,omitempty" doc:"Simulated conversations that broke off, or branches that a walk left unchecked."`
}

// TestRun is one run of some of an agent's cases or scenarios, or one walk of its flows.
type TestRun struct {
	ID       string         `json:"id"`
	Agent    string         `json:"agent"`
	Kind     string         `json:"kind,omitempty" enum:"scenarios,walk" doc:"Left out for test cases."`
	Status   string         `json:"status" enum:"running,finished,aborted"`
	Started  time.Time      `json:"started"`
	By       string         `json:"by"`
	Of       string         `json:"of" doc:"Which draft or version was tested."`
	Settings map[string]any `json:"settings" doc:"The engine's settings at the time."`
	Total    int            `json:"total"`
	RunCounts
	Results json.RawMessage `json:"results,omitempty" doc:"Each case's result, once the run has ended. Left out of lists."`
}

// AddRun stores a run that has begun.
func (t Trials) AddRun(ctx context.Context, run TestRun) error {
	summary, err := json.Marshal(run)
	if err != nil {
		return err
	}
	return affect(ctx, t.db, nil, `INSERT INTO test_runs VALUES ($1, $2, $3, $4, $4, $5, NULL)`, run.ID, run.Agent, run.Status, run.Started.UnixMilli(), string(summary))
}

// UpdateRun saves a run's progress or its end. It returns ErrConflict if the run goes on though it has been aborted.
func (t Trials) UpdateRun(ctx context.Context, run TestRun) error {
	report := t.keys.seal(run.Results)
	run.Results = nil
	summary, err := json.Marshal(run)
	if err != nil {
		return err
	}
	return affect(ctx, t.db, ErrConflict, `UPDATE test_runs SET status = $2, alive_at = $3, summary = $4, report = $5 WHERE id = $1 AND (status = $6 OR $2 <> $6)`,
		run.ID, run.Status, time.Now().UnixMilli(), string(summary), report, RunGoing)
}

// AbortRun asks a run to stop, on whichever node it is.
func (t Trials) AbortRun(ctx context.Context, agent, id string) error {
	return affect(ctx, t.db, nil, `UPDATE test_runs SET status = $3 WHERE agent = $1 AND id = $2 AND status = $4`, text(agent), text(id), RunAborted, RunGoing)
}

// Runs returns an agent's last 100 runs without their results, newest first.
func (t Trials) Runs(ctx context.Context, agent string) ([]TestRun, error) {
	return query(ctx, t.db, t.scanRun, `SELECT status, alive_at, summary, NULL FROM test_runs WHERE agent = $1 ORDER BY started_at DESC LIMIT 100`, text(agent))
}

// Run returns one run with its results.
func (t Trials) Run(ctx context.Context, agent, id string) (TestRun, error) {
	return firstRow(query(ctx, t.db, t.scanRun, `SELECT status, alive_at, summary, report FROM test_runs WHERE agent = $1 AND id = $2`, text(agent), text(id)))
}

func (t Trials) scanRun(rows *sql.Rows) (run TestRun, err error) {
	var status string
	var alive int64
	var summary, report []byte
	err = rows.Scan(&status, &alive, &summary, &report)
	if err == nil {
		err = json.Unmarshal(summary, &run)
	}
	if err == nil && report != nil {
		run.Results, err = t.keys.unseal(report)
	}
	run.Status = status
	if status == RunGoing && time.Since(time.UnixMilli(alive)) > runSilence {
		run.Status = RunAborted
	}
	return run, err
}
