// Package live carries a copy of a running node to the command that asked for it, by
// HTTP on a Unix socket in the data folder. The command writes the file.
package live

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
)

const (
	pathPrefix = "/v1/"
	// blockHeader names the copy's block, in JSON.
	blockHeader = "Parlor-Block"
	// outcomeTrailer is whole, or else the quoted cause of a failure.
	outcomeTrailer = "Parlor-Outcome"
	whole          = "whole"
)

// Copy fixes a copy at one block, and passes it to save.
type Copy func(ctx context.Context, save Save) error

// Save calls write, at most once, to put a copy somewhere.
type Save func(ctx context.Context, at snapshot.Summary, write func(io.Writer) error) error

// Server offers copies by name.
type Server struct {
	Copies map[string]Copy
	// Patience is how long a reader may take nothing, since a copy keeps the databases from dropping old files.
	Patience time.Duration
	Log      *slog.Logger
}

// Listen serves in a folder whose lock is held. stop ends the copies' contexts, but does not wait for them.
func (s Server) Listen(h home.Home) (stop func() error, err error) {
	listener, err := listen(h)
	if err != nil {
		return nil, err
	}
	pages := http.NewServeMux()
	for name, source := range s.Copies {
		pages.HandleFunc("GET "+pathPrefix+name, func(w http.ResponseWriter, r *http.Request) { s.send(w, r, name, source) })
	}
	server := &http.Server{Handler: pages, ReadHeaderTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // It ends only when it is closed.
	return func() error { return errors.Join(server.Close(), os.RemoveAll(h.Path(home.LiveDir))) }, nil
}

func (s Server) send(w http.ResponseWriter, r *http.Request, name string, source Copy) {
	begun := false
	err := source(r.Context(), func(ctx context.Context, at snapshot.Summary, write func(io.Writer) error) error {
		block, err := json.Marshal(at)
		if err != nil {
			return err
		}
		w.Header().Set(blockHeader, string(block))
		w.Header().Set("Trailer", outcomeTrailer)
		w.WriteHeader(http.StatusOK)
		begun = true
		s.Log.Info("sending a copy", "kind", name, "block", at.Number)
		return s.stream(ctx, w, write)
	})
	if err == nil {
		w.Header().Set(outcomeTrailer, whole)
		return
	}
	s.Log.Warn("gave up a copy", "kind", name, "err", err)
	if begun {
		w.Header().Set(outcomeTrailer, strconv.QuoteToASCII(err.Error()))
	} else {
		http.Error(w, err.Error(), http.StatusConflict)
	}
}

// stream fails a write that waits too long, or past the end of the context.
func (s Server) stream(ctx context.Context, w http.ResponseWriter, write func(io.Writer) error) error {
	control := http.NewResponseController(w)
	if err := control.Flush(); err != nil {
		return err
	}
	cut := make(chan error, 1)
	stop := context.AfterFunc(ctx, func() { cut <- control.SetWriteDeadline(time.Now()) })
	defer func() {
		if !stop() {
			<-cut // The response may not be touched once its handler has returned.
		}
	}()
	buffered := bufio.NewWriterSize(writerFunc(func(data []byte) (int, error) {
		if err := cmp.Or(control.SetWriteDeadline(time.Now().Add(s.Patience)), ctx.Err()); err != nil {
			return 0, err
		}
		n, err := w.Write(data)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			err = fmt.Errorf("its reader took nothing for %s", s.Patience)
		}
		return n, err
	}), 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

// Checked is a writer that fails as soon as check does.
func Checked(w io.Writer, check func() error) io.Writer {
	return writerFunc(func(data []byte) (int, error) {
		if err := check(); err != nil {
			return 0, err
		}
		return w.Write(data)
	})
}
