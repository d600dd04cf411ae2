package hostkeys_test

import (
	"encoding/pem"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"highlow/hostkeys"
	"highlow/internal/testkit"
)

func TestStartsThatRaceGetOneOwnerOnlyKey(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "key")
	keys := make([]string, 16)
	testkit.Together(t, len(keys), func(i int) {
		key, err := hostkeys.Load(path)
		require.NoError(t, err)
		keys[i] = string(ssh.MarshalAuthorizedKey(key.PublicKey()))
	})
	for _, key := range keys {
		assert.Equal(t, keys[0], key)
	}
	assert.Contains(t, keys[0], "ssh-ed25519 ")
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, files, 1, "no draft is left")
	info, err := files[0].Info()
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
}

func TestADamagedKeyIsReportedAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	_, err := hostkeys.Load(path)
	require.NoError(t, err)
	good, err := os.ReadFile(path)
	require.NoError(t, err)
	block, _ := pem.Decode(good)
	block.Bytes[170] ^= 1 // within the private seed
	for name, damaged := range map[string][]byte{
		"empty":           {},
		"cut short":       good[:len(good)/2],
		"not a key":       []byte("hello"),
		"one bit flipped": pem.EncodeToMemory(block),
	} {
		require.NoError(t, os.WriteFile(path, damaged, 0o600))
		_, err := hostkeys.Load(path)
		require.ErrorContains(t, err, path+" is damaged", name)
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, damaged, kept, name)
	}
}
