package ui

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

var script = strings.Repeat("play();", 100)

func built() handler {
	return newHandler(fstest.MapFS{
		"files/absent.html":           {Data: []byte("absent")},
		"files/client/index.html":     {Data: []byte("<!doctype html>")},
		"files/client/assets/a-1f.js": {Data: []byte(script)},
	})
}

func ask(h handler, method, path string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer := httptest.NewRecorder()
	h.ServeHTTP(answer, request)
	return answer
}

func TestWithoutAClientThePageSaysHowToGetOne(t *testing.T) {
	absent, err := embedded.ReadFile("files/absent.html")
	require.NoError(t, err)
	page := ask(newHandler(fstest.MapFS{"files/absent.html": {Data: absent}}), http.MethodGet, Path)
	require.Equal(t, http.StatusOK, page.Code)
	require.Contains(t, page.Header().Get("Content-Type"), "text/html")
	require.Contains(t, page.Body.String(), "make build")
}

func TestOnlyHashedFilesAreCachedForGood(t *testing.T) {
	page := ask(built(), http.MethodGet, Path)
	require.Equal(t, "<!doctype html>", page.Body.String())
	require.Equal(t, "no-cache", page.Header().Get("Cache-Control"))
	require.Equal(t, http.StatusNotModified, ask(built(), http.MethodGet, Path, "If-None-Match", page.Header().Get("ETag")).Code)

	require.Contains(t, ask(built(), http.MethodGet, "/ui/assets/a-1f.js").Header().Get("Cache-Control"), "immutable")
	require.Empty(t, ask(built(), http.MethodGet, "/ui/assets/gone.js").Header().Get("Cache-Control"))
}

func TestFilesAreCompressedForThoseWhoAsk(t *testing.T) {
	for accepted, zipped := range map[string]bool{"": false, "br": false, "gzip; q=0": false, "br, gzip": true, "gzip;q=0.5": true} {
		answer := ask(built(), http.MethodGet, "/ui/assets/a-1f.js", "Accept-Encoding", accepted)
		require.Contains(t, answer.Header().Get("Content-Type"), "javascript")
		require.Equal(t, zipped, answer.Header().Get("Content-Encoding") == "gzip", accepted)
		var body io.Reader = answer.Body
		if zipped {
			unzipped, err := gzip.NewReader(body)
			require.NoError(t, err)
			body = unzipped
		}
		text, err := io.ReadAll(body)
		require.NoError(t, err)
		require.Equal(t, script, string(text))
	}
}

func TestOnlyTheClientsFilesAreServedAndAlwaysUnderThePolicy(t *testing.T) {
	for request, status := range map[string]int{
		"GET /ui/":               http.StatusOK,
		"GET /ui/assets/":        http.StatusNotFound,
		"GET /ui/../absent.html": http.StatusNotFound,
		"POST /ui/":              http.StatusMethodNotAllowed,
	} {
		method, path, _ := strings.Cut(request, " ")
		answer := ask(built(), method, path)
		require.Equal(t, status, answer.Code, request)
		policy := answer.Header().Get("Content-Security-Policy")
		require.Contains(t, policy, "default-src 'none'")
		require.NotContains(t, policy, "unsafe")
	}
}
