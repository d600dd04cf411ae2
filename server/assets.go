package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"
)

// asset is a response that is the same for as long as the program is.
type asset struct {
	plain, gzipped []byte
	etag           string
}

// assets holds a func() asset for each key that has been asked for.
var assets sync.Map

// serveAsset serves what build gives, compressed. It builds each key once, so there must be few of them.
func serveAsset(w http.ResponseWriter, r *http.Request, key, contentType string, build func() []byte) {
	built, _ := assets.LoadOrStore(key, sync.OnceValue(func() asset { return newAsset(build()) }))
	found := built.(func() asset)()
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Add("Vary", "Accept-Encoding")
	header.Set("ETag", found.etag)
	content := found.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = found.gzipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func newAsset(content []byte) asset {
	// The level is valid, and a buffer takes every write.
	var gzipped bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	_, _ = compressor.Write(content)
	_ = compressor.Close()
	sum := sha256.Sum256(content)
	return asset{plain: content, gzipped: gzipped.Bytes(), etag: fmt.Sprintf(`W/"%x"`, sum[:8])}
}
