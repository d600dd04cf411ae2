package server_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/catalog"
	"highlow/internal/testkit"
)

func TestThePageGetsItsBrowsersLanguageCompressed(t *testing.T) {
	ukrainian, _ := catalog.Find("uk")
	node := testkit.Start(t, func(setup *testkit.Setup) { setup.Sessions.Language = ukrainian })
	for _, c := range []struct{ named, accepted, want string }{
		{"", "es-MX,es;q=0.9,en;q=0.8", "es"},
		{"", "ja,en;q=0.5,es;q=0.7", "es"},
		{"", "en-GB,es;q=0.5", "en"},
		{"", "ja", "uk"},
		{"", ";;q=", "uk"},
		{"es", "en", "es"},
		{"nonsense", "es", "es"},
	} {
		address := "http://" + node.Web + "/api/messages?language=" + c.named
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
		require.NoError(t, err)
		request.Header.Set("Accept-Language", c.accepted)
		response, err := oneOff.Do(request)
		require.NoError(t, err)
		var got struct {
			Tag   string
			Names map[string]string
		}
		require.NoError(t, json.NewDecoder(response.Body).Decode(&got))
		require.NoError(t, response.Body.Close())
		assert.Equal(t, c.want, got.Tag, c)
		assert.Equal(t, "Español", got.Names["es"])
		assert.True(t, response.Uncompressed, "the client has had to uncompress it")
	}
}
