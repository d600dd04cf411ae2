package e2e_test

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/certificate"
	"highlow/internal/testkit"
)

// shownFingerprint is that of the certificate at an address, with no colons.
func shownFingerprint(t *testing.T, address string) string {
	conn := tls.Client(testkit.Socket(t, address), testkit.AnyCertificate())
	require.NoError(t, conn.Handshake())
	return fmt.Sprintf("%X", sha256.Sum256(conn.ConnectionState().PeerCertificates[0].Raw))
}

func TestTheBannerGivesTheSecureAddressAndTheFingerprint(t *testing.T) {
	t.Parallel()
	p := serve(t)
	banner, shown := p.output.Transcript(), shownFingerprint(t, p.Web)
	assert.Contains(t, banner, "https://"+p.Web)
	assert.Contains(t, strings.NewReplacer(":", "", " ", "", "\n", "").Replace(banner), shown)
	assert.True(t, p.healthy(), "plain HTTP is served too")

	file := filepath.Join(p.data, "tls_certificate.pem")
	given := serve(t, "--tls-cert", file, "--tls-key", file, "--public-url", "https://game.test")
	assert.Equal(t, shown, shownFingerprint(t, given.Web))
	assert.NotContains(t, given.output.Transcript(), "warns")
}

func TestFlagsForEncryptionThatCannotWorkAreExplained(t *testing.T) {
	t.Parallel()
	const nowhere = "--acme-directory https://127.0.0.1:1/dir"
	for flags, want := range map[string]string{
		"--tls-cert cert.pem":                        "--tls-cert and --tls-key must be used together",
		"--tls-cert cert.pem --tls-key key.pem":      "cannot use --tls-cert cert.pem",
		"--school-network school":                    `--school-network: "school" is neither`,
		nowhere:                                      "--acme-directory needs an https --public-url",
		nowhere + " --public-url https://127.0.0.1":  "only a whole name",
		nowhere + " --public-url https://staff-room": "only a whole name",
	} {
		p := newProcess(t, strings.Fields(flags)...)
		p.launch()
		assert.Contains(t, p.output.Rest(), want)
		assert.Error(t, p.ended())
	}
}

// loopbackClient trusts one certificate, and reaches every name at one address.
func loopbackClient(t *testing.T, address string, trusted []byte) *http.Client {
	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(trusted))
	return &http.Client{
		Timeout:       testkit.Patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DisableKeepAlives: true,
			TLSClientConfig:   &tls.Config{RootCAs: roots},
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, address)
			},
		},
	}
}

func fetch(t *testing.T, client *http.Client, url string) (body string, header http.Header) {
	t.Helper()
	response, err := client.Get(url)
	require.NoError(t, err)
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return string(content), response.Header
}

// pebble is a test authority. It and its name server listen on loopback, and find every name there.
type pebble struct {
	*testkit.Peer
	// directory is served with the certificate in the file trust. root signs what it issues.
	directory, trust string
	root             []byte
}

func startPebble(t *testing.T, validationPort string) pebble {
	names, api, management := testkit.FreeAddress(t), testkit.FreeAddress(t), testkit.FreeAddress(t)
	testkit.Program(t, exec.Command(testkit.Need(t, "pebble-challtestsrv"),
		"-dns01", names, "-defaultIPv4", "127.0.0.1", "-defaultIPv6", "",
		"-management", testkit.FreeAddress(t), "-http01", "", "-https01", "", "-tlsalpn01", "",
	)).Expect("Starting challenge servers")

	dir := t.TempDir()
	p := pebble{directory: "https://" + api + "/dir", trust: filepath.Join(dir, "pebble.pem")}
	_, err := certificate.Own(p.trust, testkit.NewKey(t))
	require.NoError(t, err)
	config, err := json.Marshal(object{"pebble": object{
		"listenAddress": api, "managementListenAddress": management, "certificate": p.trust, "privateKey": p.trust,
		"tlsPort": json.Number(validationPort), "httpPort": json.Number(validationPort),
	}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "config.json"), config, 0o600))
	command := exec.Command(testkit.Need(t, "pebble"), "-config", "config.json", "-dnsserver", names)
	command.Dir, command.Env = dir, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	p.Peer = testkit.Program(t, command)
	testkit.Eventually(t, "Pebble listens", func() bool { return listens(api) && listens(management) })

	trusted, err := os.ReadFile(p.trust)
	require.NoError(t, err)
	root, _ := fetch(t, loopbackClient(t, management, trusted), "https://localhost/roots/0")
	p.root = []byte(root)
	return p
}

func listens(address string) bool {
	conn, err := net.Dial("tcp", address)
	return err == nil && conn.Close() == nil
}

func TestAPublicURLGetsItsCertificateFromAnAuthority(t *testing.T) {
	t.Parallel()
	p := newProcess(t)
	authority := startPebble(t, port(p.Web))
	p.flags = []string{"--public-url", "https://game.test", "--acme-directory", authority.directory}
	p.withEnv("SSL_CERT_FILE=" + authority.trust).start()
	visitor := loopbackClient(t, p.Web, authority.root)

	page, _ := fetch(t, visitor, "https://game.test/")
	assert.Contains(t, page, "<title>HighLow")
	for _, path := range []string{"/join/ABCDEF?language=es", "/ws", "/healthz"} {
		_, header := fetch(t, visitor, "http://other.test"+path)
		assert.Equal(t, "https://game.test"+path, header.Get("Location"))
	}
	stranger := tls.Client(testkit.Socket(t, p.Web), &tls.Config{ServerName: "other.test"})
	require.Error(t, stranger.Handshake())
	assert.NotContains(t, authority.Transcript()+p.output.Transcript(), "other.test")

	authority.Hang()
	p.kill()
	p.start()
	health, _ := fetch(t, visitor, "https://game.test/healthz")
	assert.Equal(t, "ok\n", health, "the certificate was kept")
}

func TestAnAuthorityThatCannotBeReachedIsLogged(t *testing.T) {
	t.Parallel()
	p := serve(t, "--public-url", "https://game.test", "--acme-directory", "https://"+testkit.FreeAddress(t))
	require.Error(t, tls.Client(testkit.Socket(t, p.Web), &tls.Config{ServerName: "game.test"}).Handshake())
	p.output.Expect("cannot get a certificate")
	p.Player("Ada")
}

func TestHAProxyPassesHTTPSOnToNodesThatShowOneCertificate(t *testing.T) {
	t.Parallel()
	one := serve(t, "--trusted-proxies", "127.0.0.1")
	key := filepath.Join(t.TempDir(), "key")
	require.NoError(t, os.Link(filepath.Join(one.data, "ssh_host_ed25519_key"), key))
	two := serve(t, "--trusted-proxies", "127.0.0.1", "--host-key", key)
	assert.Equal(t, shownFingerprint(t, one.Web), shownFingerprint(t, two.Web))

	front, _ := startHAProxy(t, one, two)
	testkit.Eventually(t, "HAProxy listens", func() bool { return listens(front.Web) })
	teacher := testkit.WebSocket(t, "wss://"+front.Web, nil)
	teacher.Do("login Teacher")
	teacher.Do("class new Maths")
}
