package store

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

// statement is SQL with its arguments. If visit is set, it is called for each row,
// after the row is scanned into columns.
type statement struct {
	query   string
	args    []any
	columns []any
	visit   func()
}

// executor runs the statements of a transaction that has begun.
type executor interface {
	// execute returns the number of rows written.
	execute(context.Context, statement) (int64, error)
	// now is the same throughout a transaction, and is read after its locks are taken.
	now(context.Context) (time.Time, error)
}

// Tx is a transaction. Its methods return no errors: after the first fault they
// do nothing and return zero values, and Read or Write reports that fault in
// place of whatever the caller's function made of them.
type Tx struct {
	store    *Store
	ctx      context.Context
	executor executor
	// changed counts the rows written.
	changed int64
	// postponed, if set, collects announcements for the commit to store.
	postponed *[]statement
	err       error
}

func (tx *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			tx.err = fmt.Errorf("panic: %v", cause)
			tx.store.log.Error("a transaction panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
		if tx.err != nil {
			err = tx.err
		}
	}()
	return work(tx)
}

func (tx *Tx) execute(s statement) (changed int64) {
	if tx.err == nil {
		changed, tx.err = tx.executor.execute(tx.ctx, s)
		tx.changed += changed
	}
	return changed
}

// exec reports whether the statement changed any row.
func (tx *Tx) exec(query string, args ...any) bool {
	return tx.execute(statement{query: query, args: args}) > 0
}

// selection is a query that has not run yet.
type selection struct {
	tx    *Tx
	query string
	args  []any
}

func (tx *Tx) query(query string, args ...any) selection { return selection{tx, query, args} }

// each scans every row into columns and calls visit, which must not use the Tx.
func (s selection) each(visit func(), columns ...any) {
	s.tx.execute(statement{s.query, s.args, columns, visit})
}

// one scans the only row into columns, and reports whether there was one.
func (s selection) one(columns ...any) (found bool) {
	s.each(func() { found = true }, columns...)
	return found && s.tx.err == nil
}

// Failed reports whether there has been a fault. A loop that repeats until a write succeeds must ask.
func (tx *Tx) Failed() bool { return tx.err != nil }

// Now is the database's time, the same throughout a transaction.
func (tx *Tx) Now() (now time.Time) {
	if tx.err == nil {
		now, tx.err = tx.executor.now(tx.ctx)
	}
	return now
}

// rows is what the results of both drivers have in common.
type rows interface {
	Next() bool
	Scan(columns ...any) error
	Err() error
}

func (s statement) scan(result rows) error {
	for result.Next() {
		if err := result.Scan(s.columns...); err != nil {
			return err
		}
		s.visit()
	}
	return result.Err()
}
