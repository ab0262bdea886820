// Package ui serves the browser client. make build puts it in files/client; a
// binary built without it serves a page that says how to get it.
package ui

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Path is where the client is served.
const Path = "/ui/"

const (
	index = "index.html"
	// hashedFolder holds files whose names change with their content.
	hashedFolder = "assets/"
)

// The page holds keys, so it runs only its own files, calls only its own node,
// and cannot be framed. Wallets give their icons as data: URLs.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

//go:embed files
var embedded embed.FS

// Handler serves the client under Path.
func Handler() http.Handler { return newHandler(embedded) }

// handler reads and compresses each file once, when it is first asked for.
type handler map[string]func() (file, error)

type file struct {
	plain, zipped []byte
	hash          [sha256.Size]byte
}

func newHandler(files fs.FS) handler {
	h := handler{}
	add := func(name, source string) {
		h[name] = sync.OnceValues(func() (file, error) { return readFile(files, source) })
	}
	add(index, "files/absent.html")
	const client = "files/client"
	// The only error is that there is no client.
	_ = fs.WalkDir(files, client, func(source string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			add(strings.TrimPrefix(source, client+"/"), source)
		}
		return err
	})
	return h
}

func readFile(files fs.FS, name string) (file, error) {
	plain, err := fs.ReadFile(files, name)
	if err != nil {
		return file{}, err
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	if _, err := zipper.Write(plain); err != nil {
		return file{}, err
	}
	err = zipper.Close()
	return file{plain: plain, zipped: zipped.Bytes(), hash: sha256.Sum256(plain)}, err
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "this is the browser client; JSON-RPC is at /", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, Path), index)
	read, found := h[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	f, err := read()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}

	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, hashedFolder) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Add("Vary", "Accept-Encoding")
	body, encoding := f.plain, "identity"
	if acceptsGzip(r) && len(f.zipped) < len(f.plain) {
		body, encoding = f.zipped, "gzip"
		header.Set("Content-Encoding", encoding)
	}
	header.Set("ETag", fmt.Sprintf(`"%x-%s"`, f.hash[:12], encoding))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if name == "gzip" {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
