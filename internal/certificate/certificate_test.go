package certificate_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"highlow/internal/certificate"
	"highlow/internal/testkit"
)

func own(t *testing.T, path string, hostKey ssh.Signer) certificate.Source {
	t.Helper()
	source, err := certificate.Own(path, hostKey)
	require.NoError(t, err)
	return source
}

func TestNodesThatShareAHostKeyShowOneCertificate(t *testing.T) {
	t.Chdir(t.TempDir())
	key := testkit.NewKey(t)
	first := own(t, "one.pem", key).Fingerprint
	assert.Regexp(t, `^([0-9A-F]{2}:){31}[0-9A-F]{2}$`, first)
	assert.Equal(t, first, own(t, "two.pem", key).Fingerprint)
	assert.Equal(t, first, own(t, filepath.Join("cannot", "be", "written.pem"), key).Fingerprint)
	assert.NotEqual(t, first, own(t, "other.pem", testkit.NewKey(t)).Fingerprint)
	assert.Equal(t, first, own(t, "one.pem", testkit.NewKey(t)).Fingerprint, "a stored one is kept")

	file, err := os.Stat("one.pem")
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), file.Mode().Perm())
}

func TestADamagedCertificateIsNamedAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "own.pem")
	require.NoError(t, os.WriteFile(path, []byte("oops"), 0o600))
	_, err := certificate.Own(path, testkit.NewKey(t))
	require.ErrorContains(t, err, path+" is damaged")
	kept, _ := os.ReadFile(path)
	assert.Equal(t, "oops", string(kept))
}

func TestRenewedFilesAreServedWithoutARestart(t *testing.T) {
	t.Chdir(t.TempDir())
	var logged strings.Builder
	log := slog.New(slog.NewTextHandler(&logged, nil))
	old, renewed := own(t, "given.pem", testkit.NewKey(t)), own(t, "renewed.pem", testkit.NewKey(t))
	_, err := certificate.FromFiles("given.pem", "renewed.pem", log)
	require.ErrorContains(t, err, "private key does not match")
	_, err = certificate.FromFiles("given.pem", "missing.pem", log)
	require.ErrorIs(t, err, os.ErrNotExist)

	source, err := certificate.FromFiles("given.pem", "given.pem", log)
	require.NoError(t, err)
	serves := func(want certificate.Source) {
		t.Helper()
		pair, err := source.TLS.GetCertificate(nil)
		require.NoError(t, err)
		assert.Equal(t, want.TLS.Certificates[0].Certificate, pair.Certificate)
	}
	serves(old)
	require.NoError(t, os.WriteFile("given.pem", []byte("half written"), 0o600))
	serves(old)
	serves(old)
	assert.Equal(t, 1, strings.Count(logged.String(), "the old one stays"))
	require.NoError(t, os.Rename("renewed.pem", "given.pem"))
	serves(renewed)
}
