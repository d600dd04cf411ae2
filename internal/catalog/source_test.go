package catalog

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// wildcard stands for the part of a key that the code computes, as in "style.*.ask".
const wildcard = "*"

var keyShape = regexp.MustCompile(`^[a-z_]+\.[^\n]+$`)

// source is what the program's code says about messages.
type source struct {
	// mentions has every string that may be a key, or a key with a wildcard.
	mentions map[string]bool
	calls    []call
	// values lists the values of each type of constant, such as "game.Style", and the names of
	// each "command.Command" and "command.Group".
	values map[string][]string
	// keyOf has the key of each Reason and Note, by the constant's name.
	keyOf map[string]string
}

// A call is a place that asks for a message, by its key or by the name of a Reason or Note.
type call struct {
	where, key, constant string
	names                []string
	// namesKnown is false where the values are in a variable.
	namesKnown bool
}

func readSource(t *testing.T, root fs.FS) *source {
	s := &source{mentions: map[string]bool{}, values: map[string][]string{}, keyOf: map[string]string{}}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		extension := path.Ext(name)
		isGo := extension == ".go" && !strings.HasSuffix(name, "_test.go")
		isPage := strings.HasPrefix(name, "server/web/") && (extension == ".js" || extension == ".html")
		if !isGo && !isPage {
			return nil
		}
		content, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		if isGo {
			return s.readGo(name, content)
		}
		s.readPage(name, string(content))
		return nil
	})
	require.NoError(t, err)
	return s
}

func (s *source) readGo(name string, content []byte) error {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, content, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.BasicLit, *ast.BinaryExpr:
			s.mentions[textOf(node.(ast.Expr))] = true
		case *ast.ValueSpec:
			s.readConstant(file.Name.Name, node)
		case *ast.CompositeLit:
			s.readCommand(node)
		case *ast.CallExpr:
			if lastName(node.Fun) == "group" && len(node.Args) > 0 { // makes a command.Group
				s.values["command.Group"] = append(s.values["command.Group"], textOf(node.Args[0]))
			}
			s.readCall(positions.Position(node.Pos()).String(), node)
		}
	}
	return nil
}

// textOf is the value of a string expression, with a wildcard for each part that is not literal.
func textOf(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(expression.Value); err == nil {
			return text
		}
	case *ast.BinaryExpr:
		if expression.Op == token.ADD {
			return textOf(expression.X) + textOf(expression.Y)
		}
	}
	return wildcard
}

func (s *source) readConstant(packageName string, spec *ast.ValueSpec) {
	kind, typed := spec.Type.(*ast.Ident)
	if !typed || len(spec.Values) != 1 {
		return
	}
	typeName, value := packageName+"."+kind.Name, textOf(spec.Values[0])
	if value != "" {
		s.values[typeName] = append(s.values[typeName], value)
	}
	switch typeName {
	case "protocol.Reason":
		s.keyOf[spec.Names[0].Name] = "error." + value
	case "protocol.Note":
		s.keyOf[spec.Names[0].Name] = "note." + value
	}
}

// readCommand knows a command or a group by its fields, since its type is often left out.
func (s *source) readCommand(literal *ast.CompositeLit) {
	fields := map[string]string{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			fields[lastName(pair.Key)] = textOf(pair.Value)
		}
	}
	name := fields["Name"]
	switch {
	case name == "" || name == wildcard:
	case fields["Run"] != "" || fields["AsksFirst"] != "":
		s.values["command.Command"] = append(s.values["command.Command"], name)
	case fields["Commands"] != "":
		s.values["command.Group"] = append(s.values["command.Group"], name)
	}
}

// lastName is the b of the expressions b and a.b.
func lastName(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.Ident:
		return expression.Name
	case *ast.SelectorExpr:
		return expression.Sel.Name
	}
	return ""
}

func (s *source) readCall(where string, expression *ast.CallExpr) {
	method, isMethod := expression.Fun.(*ast.SelectorExpr)
	if !isMethod {
		return
	}
	found := call{where: where, namesKnown: !expression.Ellipsis.IsValid()}
	pairs := expression.Args
	switch method.Sel.Name {
	case "Text", "text":
		if len(pairs) == 0 || !keyShape.MatchString(textOf(pairs[0])) {
			return
		}
		found.key, pairs = textOf(pairs[0]), pairs[1:]
	case "With":
		found.constant = lastName(method.X)
	case "Counting":
		found.constant, found.names, pairs = lastName(method.X), []string{"count"}, pairs[1:]
	default:
		return
	}
	for i := 0; i < len(pairs); i += 2 {
		found.names = append(found.names, textOf(pairs[i]))
	}
	s.calls = append(s.calls, found)
}

var (
	pageString = regexp.MustCompile("\"[a-z_]+\\.[^\"\n]+\"|`[a-z_]+\\.[^`\n]+`")
	pageCall   = regexp.MustCompile(`(?:\bt\(\s*|\.Text )"([^"]+)"\s*(,\s*\{|\)|\}\})?`)
	computed   = regexp.MustCompile(`\$\{[^}]*\}`)
	// innermost matches a string, or brackets with no others inside them.
	innermost = regexp.MustCompile("\"[^\"\n]*\"|`[^`]*`|[(\\[{][^()\\[\\]{}\"`]*[)\\]}]")
)

func (s *source) readPage(name, content string) {
	for _, quoted := range pageString.FindAllString(content, -1) {
		s.mentions[computed.ReplaceAllString(quoted[1:len(quoted)-1], wildcard)] = true
	}
	for _, at := range pageCall.FindAllStringSubmatchIndex(content, -1) {
		line := strings.Count(content[:at[0]], "\n") + 1
		found := call{where: name + ":" + strconv.Itoa(line), key: content[at[2]:at[3]], namesKnown: at[4] >= 0}
		if found.namesKnown && content[at[4]] == ',' {
			found.names, found.namesKnown = propertyNames(content[at[1]:])
		}
		s.calls = append(s.calls, found)
	}
}

// propertyNames reads a JavaScript object from after its opening brace. It is not ok for one with a spread.
func propertyNames(code string) (names []string, ok bool) {
	for {
		next := strings.IndexAny(code, "([{\"`}")
		if next < 0 {
			return nil, false
		}
		if code[next] == '}' {
			code = code[:next]
			break
		}
		nested := innermost.FindStringIndex(code)
		if nested == nil {
			return nil, false
		}
		code = code[:nested[0]] + code[nested[1]:]
	}
	for property := range strings.SplitSeq(code, ",") {
		name, _, _ := strings.Cut(property, ":")
		name = strings.TrimSpace(name)
		if strings.HasPrefix(name, "...") {
			return nil, false
		}
		if name != "" {
			names = append(names, name)
		}
	}
	return names, true
}
