package testkit

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Object is a JSON object that the server sent. Its methods take a path such as
// "guesses", "you.name" or "rows.0.rank", and fail the test if the field is
// missing or of another kind.
type Object struct {
	// These are the envelope, which an object inside another does not have.
	Type, Text, Prompt string
	Push               bool
	// Line is the whole line as it was sent.
	Line string

	t      testing.TB
	fields map[string]any
}

// ParseObject reads a line of the protocol.
func ParseObject(t testing.TB, line string) Object {
	t.Helper()
	o := Object{Line: line, t: t}
	require.NoError(t, json.Unmarshal([]byte(line), &o.fields), line)
	o.Type, o.Text, o.Push = o.Str("type"), o.Str("text"), o.Has("push") && o.Bool("push")
	if o.Has("prompt") {
		o.Prompt = o.Str("prompt")
	}
	return o
}

func (o Object) find(path string) (value any, found bool) {
	value = o.fields
	for step := range strings.SplitSeq(path, ".") {
		switch parent := value.(type) {
		case map[string]any:
			value, found = parent[step]
		case []any:
			i, err := strconv.ParseUint(step, 10, 31)
			found = err == nil && int(i) < len(parent)
			if found {
				value = parent[i]
			}
		default:
			found = false
		}
		if !found {
			return nil, false
		}
	}
	return value, true
}

func field[T any](o Object, path string) T {
	o.t.Helper()
	value, found := o.find(path)
	if !found {
		o.t.Fatalf("no field %q in %s", path, o.Line)
	}
	typed, ok := value.(T)
	if !ok {
		o.t.Fatalf("field %q is %T, not %T, in %s", path, value, typed, o.Line)
	}
	return typed
}

func elements[T any](o Object, path string, read func(path string) T) []T {
	o.t.Helper()
	list := []T{}
	for i := range field[[]any](o, path) {
		list = append(list, read(path+"."+strconv.Itoa(i)))
	}
	return list
}

// Has reports whether a field is there.
func (o Object) Has(path string) bool {
	_, found := o.find(path)
	return found
}

// Str reads a string.
func (o Object) Str(path string) string {
	o.t.Helper()
	return field[string](o, path)
}

// Bool reads true or false.
func (o Object) Bool(path string) bool {
	o.t.Helper()
	return field[bool](o, path)
}

// Float reads any number.
func (o Object) Float(path string) float64 {
	o.t.Helper()
	return field[float64](o, path)
}

// Int reads a whole number.
func (o Object) Int(path string) int {
	o.t.Helper()
	n := o.Float(path)
	if n != math.Trunc(n) {
		o.t.Fatalf("field %q is not whole in %s", path, o.Line)
	}
	return int(n)
}

// Object reads an object inside this one.
func (o Object) Object(path string) Object {
	o.t.Helper()
	return Object{Line: o.Line, t: o.t, fields: field[map[string]any](o, path)}
}

// List reads an array of objects.
func (o Object) List(path string) []Object {
	o.t.Helper()
	return elements(o, path, o.Object)
}

// Strings reads an array of strings.
func (o Object) Strings(path string) []string {
	o.t.Helper()
	return elements(o, path, o.Str)
}

// Table gives some columns of an array of objects, one string a row:
// Table("rows", "rank", "name") may be {"1 Ada", "2 Bob"}.
func (o Object) Table(path string, columns ...string) []string {
	o.t.Helper()
	return elements(o, path, func(row string) string {
		cells := make([]string, len(columns))
		for i, column := range columns {
			value := field[any](o, row+"."+column)
			if n, ok := value.(float64); ok {
				value = strconv.FormatFloat(n, 'f', -1, 64)
			}
			cells[i] = fmt.Sprint(value)
		}
		return strings.Join(cells, " ")
	})
}

// RowNames lists the names in rows.
func (o Object) RowNames() []string {
	o.t.Helper()
	return o.Table("rows", "name")
}

// Move is an answered guess.
type Move struct {
	Guess   int
	Verdict string
}

// History reads a game's answered guesses.
func (o Object) History() []Move {
	o.t.Helper()
	return elements(o, "history", func(move string) Move {
		return Move{o.Int(move + ".guess"), o.Str(move + ".verdict")}
	})
}
