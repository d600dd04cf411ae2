package view

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"highlow/internal/protocol"
)

var update = flag.Bool("update", false, "rewrite the page's type definitions")

// TestPageTypes keeps the page's JSDoc types equal to the structs of every reply.
func TestPageTypes(t *testing.T) {
	const path = "../../server/web/shared/protocol.js"
	defs, kinds := typedefs{}, map[string][]string{}
	for _, reply := range everyReply {
		goType := reflect.TypeOf(reply)
		switch reply.(type) {
		case protocol.Sequence, protocol.Dance:
		case protocol.Notice:
			for _, note := range declaredInProtocol(t)["Note"] {
				kind := fmt.Sprintf("%q", protocol.Note(note).With().Type())
				kinds[defs.name(goType)] = append(kinds[defs.name(goType)], kind)
			}
		case protocol.Done:
			kinds[defs.name(goType)] = []string{`"ok"`}
		default:
			kinds[defs.name(goType)] = []string{fmt.Sprintf("%q", reply.Type())}
		}
	}
	defs.name(reflect.TypeFor[protocol.Request]())
	envelope := defs.object(reflect.TypeFor[protocol.Envelope]())

	var js strings.Builder
	js.WriteString("// Generated from internal/protocol by: go test ./internal/view -run PageTypes -update\n\n/**\n")
	for _, name := range slices.Sorted(maps.Keys(defs)) {
		fmt.Fprintf(&js, " * @typedef {%s} %s\n", defs[name], name)
	}
	fmt.Fprintf(&js, " */\n\n/**\n * @typedef {%s & (\n", strings.Replace(envelope, "type: string, ", "", 1))
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		slices.Sort(kinds[name])
		fmt.Fprintf(&js, " *   | {type: %s} & %s\n", strings.Join(slices.Compact(kinds[name]), " | "), name)
	}
	js.WriteString(" * )} Reply\n */\n\n")
	fmt.Fprintf(&js, "export const lowSeconds = %.0f;\n", protocol.LowTime.Seconds())
	fmt.Fprintf(&js, "export const ping = %q;\n", protocol.Ping)

	if *update {
		require.NoError(t, os.WriteFile(path, []byte(js.String()), 0o600))
	}
	onPage, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, js.String(), strings.ReplaceAll(string(onPage), "\r", ""))
}

// typedefs holds the JSDoc type of each struct, by name.
type typedefs map[string]string

func (defs typedefs) name(goType reflect.Type) string {
	switch goType.Kind() {
	case reflect.Pointer:
		return defs.name(goType.Elem())
	case reflect.Struct:
		if goType.Implements(reflect.TypeFor[json.Marshaler]()) { // a time
			return "string"
		}
		if _, begun := defs[goType.Name()]; !begun {
			defs[goType.Name()] = "" // for a type that holds itself
			defs[goType.Name()] = defs.object(goType)
		}
		return goType.Name()
	case reflect.Slice:
		if goType.Name() == "RawMessage" {
			return "Reply"
		}
		if goType.Elem().Kind() == reflect.Uint8 {
			return "string"
		}
		return defs.name(goType.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + defs.name(goType.Elem()) + ">"
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	}
	return "number"
}

func (defs typedefs) object(goType reflect.Type) string {
	return "{" + strings.Join(defs.fields(goType, false), ", ") + "}"
}

func (defs typedefs) fields(goType reflect.Type, optional bool) (fields []string) {
	for field := range goType.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case name == "-" || !field.IsExported() && !field.Anonymous:
		case field.Anonymous && name == "" && field.Type.Kind() == reflect.Pointer:
			fields = append(fields, defs.fields(field.Type.Elem(), true)...)
		case field.Anonymous && name == "":
			defs.name(field.Type)
			fields = append(fields, defs.fields(field.Type, optional)...)
		default:
			if optional || strings.Contains(options, "omit") {
				name += "?"
			}
			jsType := defs.name(field.Type)
			if strings.Contains(options, "string") {
				jsType = "string"
			}
			fields = append(fields, name+": "+jsType)
		}
	}
	return fields
}
