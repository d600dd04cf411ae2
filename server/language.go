package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"

	"highlow/internal/catalog"
)

// requestedLanguage is the one that ?language=TAG names, or else the first of the browser's
// that we have, or else the server's.
func (s *Server) requestedLanguage(r *http.Request) *catalog.Language {
	wanted := []string{r.URL.Query().Get("language")}
	accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range accepted {
		wanted = append(wanted, tag.String())
	}
	for _, tag := range wanted {
		if found, ok := catalog.Nearest(tag); ok {
			return found
		}
	}
	return cmp.Or(s.config.Sessions.Language, catalog.English())
}

// encodedMessages is a language as the page fetches it.
type encodedMessages struct {
	plain, gzipped []byte
	etag           string
}

// messagesByTag holds an encodedMessages for each language that has been asked for.
var messagesByTag sync.Map

func messagesOf(spoken *catalog.Language) encodedMessages {
	if known, found := messagesByTag.Load(spoken.Tag()); found {
		return known.(encodedMessages)
	}
	// Maps of strings always encode, and a buffer takes every write.
	content, _ := json.Marshal(spoken)
	var gzipped bytes.Buffer
	compressor := gzip.NewWriter(&gzipped)
	_, _ = compressor.Write(content)
	_ = compressor.Close()

	sum := sha256.Sum256(content)
	encoded := encodedMessages{plain: content, gzipped: gzipped.Bytes(), etag: fmt.Sprintf(`W/"%x"`, sum[:12])}
	messagesByTag.Store(spoken.Tag(), encoded)
	return encoded
}

func (s *Server) serveMessages(w http.ResponseWriter, r *http.Request) {
	messages := messagesOf(s.requestedLanguage(r))
	header := w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("ETag", messages.etag)
	header.Set("Vary", "Accept-Encoding, Accept-Language")
	content := messages.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = messages.gzipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
