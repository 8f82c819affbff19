package store

import (
	"context"
	"database/sql"
	"slices"
	"time"
)

// Reviews is the work that scorecards have yet to do. Each piece is done once, however many nodes look for it.
type Reviews struct {
	db       *database
	verdicts Verdicts
}

// queueReviews is called by the transaction that counts conversations, which happens once for each.
func queueReviews(ctx context.Context, tx *sql.Tx, ids []string) error {
	if len(ids) == 0 {
		return nil
	}
	var c clause
	statement := `INSERT INTO reviews SELECT id FROM conversations WHERE id IN ` + c.among(ids) + ` ON CONFLICT DO NOTHING`
	_, err := tx.ExecContext(ctx, statement, c.args...)
	return err
}

// Review is a conversation that waits for its scorecards.
type Review struct {
	Conversation string
	Started      time.Time
	Agents       []string // that had a turn in it
	Verdicts     []Verdict
}

// Waiting returns some of the reviews that are to be done, without their verdicts.
func (rs Reviews) Waiting(ctx context.Context, limit int) (reviews []Review, err error) {
	err = eachRow(ctx, rs.db, func(rows *sql.Rows) error {
		var id string
		var agent sql.NullString
		var started sql.NullInt64
		err := rows.Scan(&id, &started, &agent)
		if len(reviews) == 0 || reviews[len(reviews)-1].Conversation != id {
			reviews = append(reviews, Review{Conversation: id, Started: time.UnixMilli(started.Int64)})
		}
		if last := &reviews[len(reviews)-1]; agent.Valid {
			last.Agents = append(last.Agents, agent.String)
		}
		return err
	}, `SELECT DISTINCT r.conversation, c.started_at, t.agent FROM (SELECT conversation FROM reviews ORDER BY conversation LIMIT $1) r
		LEFT JOIN conversations c ON c.id = r.conversation LEFT JOIN turns t ON t.conversation = c.id AND c.erased_at IS NULL ORDER BY r.conversation, t.agent`, limit)
	return reviews, err
}

// Finish stores the verdicts of reviews, but for those that another node has finished or that have been erased. There must be a review.
func (rs Reviews) Finish(ctx context.Context, reviews []Review) error {
	ids := make([]string, len(reviews))
	for i, r := range reviews {
		ids[i] = r.Conversation
	}
	var c clause
	take := `DELETE FROM reviews WHERE conversation IN ` + c.among(ids) + ` RETURNING conversation`
	return rs.db.transact(ctx, func(tx *sql.Tx) error {
		taken, err := query(ctx, tx, scanValue[string], take, c.args...)
		for _, r := range reviews {
			if err == nil && slices.Contains(taken, r.Conversation) {
				err = rs.insert(ctx, tx, r.Verdicts)
			}
		}
		return err
	})
}

func (rs Reviews) insert(ctx context.Context, tx *sql.Tx, verdicts []Verdict) error {
	for _, v := range verdicts {
		due := sql.NullInt64{Int64: v.Started.UnixMilli(), Valid: v.Result == Pending}
		if _, err := tx.ExecContext(ctx, `INSERT INTO verdicts (conversation, agent, name, started_at, result, turn, by_model, due_at, reason)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
			v.Conversation, v.Agent, text(v.Check), v.Started.UnixMilli(), string(v.Result), v.Turn, v.ByModel, due, rs.verdicts.keys.seal([]byte(v.Reason))); err != nil {
			return err
		}
		if err := curateFailure(ctx, tx, v); err != nil {
			return err
		}
	}
	return nil
}

// Questions are the pending verdicts that one agent has of one conversation.
type Questions struct {
	Verdicts []Verdict
	Attempt  int // from 1
}

// Claim returns the questions that have waited longest, and keeps other nodes from them until a time. They are empty if none are due.
func (rs Reviews) Claim(ctx context.Context, now, until time.Time) (q Questions, err error) {
	next, err := query(ctx, rs.db, func(rows *sql.Rows) (v Verdict, err error) {
		err = rows.Scan(&v.Conversation, &v.Agent)
		return v, err
	}, `SELECT conversation, agent FROM verdicts WHERE due_at <= $1 ORDER BY due_at LIMIT 1`, now.UnixMilli())
	if len(next) == 0 {
		return q, err
	}
	err = rs.db.transact(ctx, func(tx *sql.Tx) (err error) {
		q.Verdicts, err = query(ctx, tx, func(rows *sql.Rows) (Verdict, error) {
			v := next[0]
			err := rows.Scan(&v.Check, &v.Turn, &q.Attempt)
			return v, err
		}, `UPDATE verdicts SET due_at = $4, attempts = attempts + 1 WHERE conversation = $1 AND agent = $2 AND due_at <= $3 RETURNING name, turn, attempts`,
			next[0].Conversation, next[0].Agent, now.UnixMilli(), until.UnixMilli())
		return err
	})
	return q, err
}

// Answer stores the results of verdicts that are still pending.
func (rs Reviews) Answer(ctx context.Context, verdicts []Verdict) error {
	return rs.db.transact(ctx, func(tx *sql.Tx) error {
		for _, v := range verdicts {
			stored, err := query(ctx, tx, scanValue[int], `UPDATE verdicts SET result = $4, model_result = $5, turn = $6, reason = $7, due_at = NULL`+oneVerdict+
				` AND due_at IS NOT NULL RETURNING turn`, v.Conversation, v.Agent, v.Check, string(v.Result), string(v.ModelResult), v.Turn, rs.verdicts.keys.seal([]byte(v.Reason)))
			if len(stored) > 0 {
				err = curateFailure(ctx, tx, v)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
