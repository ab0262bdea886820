package live

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/snapshot"
)

// serve offers one copy, and reports how each ends.
func serve(t *testing.T, patience time.Duration, write func(io.Writer) error) (home.Home, <-chan error) {
	h, ended := home.Home(t.TempDir()), make(chan error, 1)
	source := func(ctx context.Context, save Save) error {
		err := save(ctx, snapshot.Summary{}, write)
		ended <- err
		return err
	}
	require.ErrorIs(t, Fetch(t.Context(), h, "copy", nil), ErrNoNode)
	stop, err := Server{Copies: map[string]Copy{"copy": source}, Patience: patience, Log: slog.New(slog.DiscardHandler)}.Listen(h)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stop()) })
	return h, ended
}

func TestAStalledReaderIsDropped(t *testing.T) {
	h, ended := serve(t, 50*time.Millisecond, func(w io.Writer) (err error) {
		for err == nil {
			_, err = w.Write(make([]byte, 1<<20))
		}
		return err
	})
	err := Fetch(t.Context(), h, "copy", func(_ context.Context, _ snapshot.Summary, write func(io.Writer) error) error {
		require.ErrorContains(t, <-ended, "took nothing")
		return write(io.Discard)
	})
	require.ErrorIs(t, err, errCutShort)
}

func TestAFailureInMidCopyReachesTheReader(t *testing.T) {
	h, _ := serve(t, time.Minute, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, errors.New("one line"), errors.New("and another"))
	})
	err := Fetch(t.Context(), h, "copy", func(_ context.Context, _ snapshot.Summary, write func(io.Writer) error) error {
		return write(io.Discard)
	})
	require.EqualError(t, err, "the node gave up: one line\nand another")
}
