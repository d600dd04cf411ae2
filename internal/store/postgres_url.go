package store

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
)

var (
	// urlParts splits a URL as pgx does: into scheme, user, password and the rest.
	urlParts = regexp.MustCompile(`(?s)^(postgres(?:ql)?://)(?:([^:@/]*)(:[^@/]*)?@)?(.*)$`)
	// freeSetting is a setting whose value may hold an @.
	freeSetting = regexp.MustCompile(
		`[?&](user|dbname|host|password|passfile|ssl[a-z]+|application_name|options)=[^&]*`)

	errPassword = errors.New("cannot use the database URL: " +
		"its password or user seems to hold a character that has a meaning in URLs. " +
		"Write @ as %40, / as %2F, ? as %3F, & as %26, % as %25 and a space as %20, or give the password in PGPASSWORD")
)

// parseURL returns no error, and no host or database name, that holds a part of the password.
func parseURL(url string) (*pgx.ConnConfig, error) {
	parts := urlParts.FindStringSubmatch(url)
	if parts == nil {
		return nil, errors.New("a database URL must start with postgres://. Without --database, SQLite is used")
	}
	scheme, user, password, rest := parts[1], parts[2], parts[3], parts[4]
	// A bare @ or / ends the password early, and its remainder would be taken for the host or the database.
	if freeSetting.MatchString(user+password) || strings.Contains(freeSetting.ReplaceAllString(rest, ""), "@") {
		return nil, errPassword
	}
	config, err := pgx.ParseConfig(url)
	if err == nil {
		return config, nil
	}
	// pgx quotes what it cannot parse, so its error is shown only for a URL with no password.
	if before, _, found := strings.Cut(rest, "password="); found {
		rest = before + "password="
	}
	if _, err := pgx.ParseConfig(scheme + user + "@" + rest); err != nil {
		return nil, fmt.Errorf("cannot use the database URL: %w", err)
	}
	return nil, errPassword
}
