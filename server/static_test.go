package server_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

// staticFolder is where this version's files are, with a slash at each end.
func staticFolder(t *testing.T, node *testkit.Node) string {
	_, _, document := get(t, node.Web, "/")
	return regexp.MustCompile(`/static/\w+/`).FindString(document)
}

// visit fetches all that a document names, and returns it as one text.
func visit(t *testing.T, node *testkit.Node, path string) (all string) {
	_, _, document := get(t, node.Web, path)
	for _, named := range regexp.MustCompile(`(?:href|src)="([^"]+)"`).FindAllStringSubmatch(document, -1) {
		status, header, content := get(t, node.Web, named[1])
		require.Equal(t, http.StatusOK, status, named[1])
		assert.Contains(t, header.Get("Cache-Control"), "immutable", named[1])
		all += content
	}
	return all
}

func TestAStudentLoadsNothingOfTheTeachers(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	student, teacher := visit(t, node, "/join/ABCDEF"), visit(t, node, "/class")
	for _, text := range []string{`"page.list.column":`, ".gradebook {", ".tag {"} {
		assert.True(t, strings.Contains(teacher, text), text)
		assert.False(t, strings.Contains(student, text), text)
	}
	for _, text := range []string{`"page.sign_in.go":`, `"common.guesses_other":`, ".game {", "export function make("} {
		assert.True(t, strings.Contains(student, text), text)
	}
}

func TestAFileIsCompressedAndADocumentIsSentOnlyIfItHasChanged(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for _, path := range []string{"/", "/api/messages?language=en", staticFolder(t, node) + "shared/dom.js"} {
		first, err := oneOff.Get("http://" + node.Web + path)
		require.NoError(t, err)
		require.NoError(t, first.Body.Close())
		assert.True(t, first.Uncompressed, "the client has had to uncompress %s", path)

		first.Request.Header.Set("If-None-Match", first.Header.Get("ETag"))
		second, err := oneOff.Do(first.Request)
		require.NoError(t, err)
		require.NoError(t, second.Body.Close())
		assert.Equal(t, http.StatusNotModified, second.StatusCode, path)
	}
	_, header, _ := get(t, node.Web, "/")
	assert.Equal(t, "no-cache", header.Get("Cache-Control"))
}

func TestAPageOfAnotherVersionGetsNothingButAReload(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	for _, file := range []string{"shared/dom.js", "playing/play.all.css", "playing/play.json", "icon.svg"} {
		status, header, _ := get(t, node.Web, "/static/0123456789ab/"+file)
		assert.Equal(t, http.StatusNotFound, status, file)
		assert.NotContains(t, header.Get("Cache-Control"), "immutable", file)
	}
	_, header, script := get(t, node.Web, "/static/0123456789ab/main.js")
	assert.Equal(t, "setTimeout(() => location.reload(), 1000);\n", script)
	assert.Equal(t, "no-cache", header.Get("Cache-Control"))

	socket, _, err := websocket.Dial(t.Context(), "ws://"+node.Web+"/ws?page=0123456789ab", nil)
	require.NoError(t, err)
	_, _, err = socket.Read(t.Context())
	assert.EqualValues(t, 4000, websocket.CloseStatus(err))
}
