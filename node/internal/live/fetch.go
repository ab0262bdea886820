package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"strings"
	"syscall"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
)

// ErrNoNode means that nothing listens on a folder's socket.
var ErrNoNode = errors.New("no node answers in it")

var errCutShort = errors.New("the copy was cut short: the node stopped, or gave up waiting for this command")

// Fetch gets a copy from the node that runs in a folder.
func Fetch(ctx context.Context, h home.Home, name string, save Save) error {
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(context.Context, string, string) (net.Conn, error) { return dial(h) }}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://node"+pathPrefix+name, nil)
	if err != nil {
		return err
	}
	response, err := transport.RoundTrip(request)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ECONNREFUSED) {
		return ErrNoNode
	} else if err != nil {
		return fmt.Errorf("cannot ask the node in %s: %w", h, err)
	}
	defer response.Body.Close() //nolint:errcheck // It is only read.
	if response.StatusCode != http.StatusOK {
		cause, err := files.Text(response.Body, 1<<16)
		return cmp.Or(err, fmt.Errorf("the node refused: %s", strings.TrimSpace(cause)))
	}
	var at snapshot.Summary
	if err := json.Unmarshal([]byte(response.Header.Get(blockHeader)), &at); err != nil {
		return fmt.Errorf("the node did not name the copy's block: %w", err)
	}
	return save(ctx, at, func(file io.Writer) error {
		var unwritten error
		_, err := io.Copy(writerFunc(func(data []byte) (n int, _ error) {
			n, unwritten = file.Write(data)
			return n, unwritten
		}), response.Body)
		outcome := response.Trailer.Get(outcomeTrailer)
		if err == nil && outcome == whole {
			return nil
		}
		if cause, err := strconv.Unquote(outcome); err == nil {
			return fmt.Errorf("the node gave up: %s", cause)
		}
		return cmp.Or(unwritten, ctx.Err(), errCutShort)
	})
}
