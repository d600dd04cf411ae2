package store

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These only parse: a URL that is misread would name some other host.

func TestNoPartOfAPasswordIsInWhatMayBePrinted(t *testing.T) {
	for _, odd := range []string{
		"", "@", "@@", "/", "?", "#", ":", "%", "%zz", " ", "&", "=", ",", "[", "]", "'", `\`, "\n", "é",
		"@/", "/@", "/?a=", "?a=@",
	} {
		for _, form := range []string{
			"postgres://ada:%s@127.0.0.1:5432/game",
			"postgresql://ada:%s@127.0.0.1/game?sslmode=perhaps",
			"postgres://ada@127.0.0.1/game?password=%s",
			"postgres://127.0.0.1?password=%s",
			"postgres://127.0.0.1:5432?password=%s",
			"host=127.0.0.1 password=%s",
		} {
			url := fmt.Sprintf(form, "hunter"+odd+"seventy")
			config, err := parseURL(url)
			printed := fmt.Sprint(err)
			if err == nil {
				printed = fmt.Sprint(config.User, config.Host, config.Database)
			}
			assert.NotRegexp(t, "hunter|seventy", printed, url)
		}
	}
}

func TestAURLIsReadOrItsFaultNamed(t *testing.T) {
	for url, password := range map[string]string{
		"postgres://ada:a%40b@127.0.0.1/game":                    "a@b",
		"postgres://ada:a?b#c:d@127.0.0.1/game":                  "a?b#c:d",
		"postgres://127.0.0.1/game?user=ada@school&password=a@b": "a@b",
	} {
		config, err := parseURL(url)
		require.NoError(t, err, url)
		assert.Equal(t, password, config.Password)
	}
	for url, cause := range map[string]string{
		"postgres://ada:a@b@127.0.0.1/game":                  "Write @ as %40",
		"postgres://ada:100%@127.0.0.1/game":                 "% as %25",
		"postgres://ada:secret@127.0.0.1/game?sslmode=maybe": "sslmode is invalid",
	} {
		_, err := parseURL(url)
		assert.ErrorContains(t, err, cause, url)
	}
}
