package store

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// One statement deals with thousands of rows by reading them from json_each, which
// both engines have. In it, "value ->> 0" is the text of a row's first field.

// listed selects the numbers of idList, given as the first parameter.
const listed = `(SELECT CAST(value ->> 0 AS BIGINT) FROM json_each($1))`

// rowList encodes items for json_each. It makes an object, since PostgreSQL's takes no array.
func rowList[T any](items []T, fields func(T) []any) string {
	rows := make(map[string][]any, len(items))
	for i, item := range items {
		rows[strconv.Itoa(i)] = fields(item)
	}
	return toJSON(rows)
}

func idList(ids []int64) string { return rowList(ids, func(id int64) []any { return []any{id} }) }

func toJSON(value any) string {
	text, _ := json.Marshal(value) // of strings and numbers, which cannot fail
	return string(text)
}

// fromJSON scans what toJSON made.
type fromJSON[T any] struct{ into *T }

func (j fromJSON[T]) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("stored JSON is %T", value)
	}
	var fresh T // the row before may still be in use
	err := json.Unmarshal([]byte(text), &fresh)
	*j.into = fresh
	return err
}

// values lists the results of a query that selects one column.
func values[T any](s selection) (all []T) {
	var row T
	s.each(func() { all = append(all, row) }, &row)
	return all
}

func first[T any](all []T) (one T, found bool) {
	if len(all) == 0 {
		return one, false
	}
	return all[0], true
}

// value is the result of a query that selects one column of one row, or the zero value if there is no row.
func value[T any](s selection) (found T) {
	s.one(&found)
	return found
}

func (s selection) count() int { return value[int](s) }

func (s selection) exists() bool { return s.one(new(int)) }
