package cli

import (
	"fmt"
	"strings"

	"highlow/internal/catalog"
	"highlow/internal/typed"
)

// findLanguage reads the value of --language.
func findLanguage(text string) (*catalog.Language, error) {
	language, found := typed.Language(text)
	if !found {
		return nil, fmt.Errorf("--language must be one of %s, not %q", strings.Join(catalog.Tags(), ", "), text)
	}
	return language, nil
}
