package e2e_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/testkit"
)

func TestTheManualsNginxCarriesATeacherByHTTPSAlone(t *testing.T) {
	t.Parallel()
	nginx := testkit.Need(t, "nginx", "/usr/sbin/nginx")
	secure, plain := testkit.FreeAddress(t), testkit.FreeAddress(t)
	site := "game.test:" + port(secure)
	p := serve(t, "--trusted-proxies", "127.0.0.1", "--public-url", "https://"+site)
	manual, err := os.ReadFile("../docs/operations.md")
	require.NoError(t, err)
	location := regexp.MustCompile("(?s)```nginx(.*?)```").FindStringSubmatch(string(manual))[1]
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, `
		daemon off; master_process off; pid pid; events {}
		http {
			access_log off; client_body_temp_path a; proxy_temp_path b;
			fastcgi_temp_path c; uwsgi_temp_path d; scgi_temp_path e;
			server { listen %s ssl; listen %s; ssl_certificate %[3]s; ssl_certificate_key %[3]s; %[4]s }
		}`, secure, plain, filepath.Join(p.data, "tls_certificate.pem"),
		strings.Replace(location, "127.0.0.1:8080", p.Web, 1)), 0o600))
	testkit.Program(t, exec.Command(nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr"))
	testkit.Eventually(t, "nginx listens", func() bool { return listens(secure) && listens(plain) })

	// nginx adds its client on loopback, which is trusted, so the address before that counts.
	from := func(origin ...string) http.Header {
		return http.Header{"Host": {site}, "Origin": origin, "X-Forwarded-For": {"203.0.113.9"}}
	}
	teacher := testkit.WebSocket(t, "wss://"+secure, from("https://"+site))
	code := teacher.Do("login Teacher").Str("code")
	teacher.Do("class new Maths")
	testkit.WebSocket(t, "wss://"+secure, from()).Do("login Teacher %s", code)
	for _, header := range []http.Header{from("http://game.test"), from()} {
		reply := testkit.WebSocket(t, plain, header).Ask("login Teacher %s", code)
		assert.Contains(t, reply.Line, `"code":"not-secure"`, header)
		assert.Contains(t, reply.Text, "https://"+site)
	}
}
