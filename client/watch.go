package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/api"
)

// Update is news of a watched app.
type Update struct {
	api.AppUpdate
	// Offline says that the connection is lost, and repeats the last App. The
	// next Update comes when it is back, and holds the moves that were missed.
	Offline bool `json:"offline,omitempty"`
}

// Watch follows an app over WebSocket. The first Update holds the whole game,
// and each later one a change; every move comes once, in order. After the first
// Update it outlasts any lost connection or restart of the node. It ends when
// the app is over, or with an error.
func (c *Client) Watch(ctx context.Context, id uint64) iter.Seq2[Update, error] {
	return func(yield func(Update, error) bool) {
		w := watcher{client: c, id: id, yield: yield}
		err := poll(ctx, func() (done bool, err error) {
			err = w.follow(ctx)
			if w.last.App == nil || !errors.Is(err, ErrUnreachable) {
				return true, err
			}
			return !w.goOffline(), nil
		})
		if err != nil {
			yield(Update{}, err)
		}
	}
}

type watcher struct {
	client *Client
	id     uint64
	yield  func(Update, error) bool
	last   Update
}

// follow delivers the updates of one connection. It returns nil once no more are wanted.
func (w *watcher) follow(ctx context.Context) error {
	socket, err := w.client.dialSocket(ctx)
	if err != nil {
		return err
	}
	defer socket.Close()

	updates := make(chan api.AppUpdate)
	bounded, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	subscription, err := socket.rpc.Subscribe(bounded, "zbc", updates, "app", hexutil.Uint64(w.id))
	if err != nil {
		return socket.explain(ctx, err)
	}
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case cause := <-subscription.Err():
			return fmt.Errorf("%w at %s: the connection was lost: %w", ErrUnreachable, socket.origin(), cmp.Or(cause, io.EOF))
		case update := <-updates:
			if update.Moves, err = w.newMoves(ctx, socket, update); err != nil {
				return err
			}
			w.last = Update{AppUpdate: update}
			if !w.yield(w.last, nil) || update.App.Over() {
				return nil
			}
		}
	}
}

// newMoves drops the moves that were delivered before, and fetches any that the update leaves out.
func (w *watcher) newMoves(ctx context.Context, socket *Client, update api.AppUpdate) ([]api.Move, error) {
	if update.App == nil {
		return nil, api.Errorf(api.CodeNotFound, "there is no app %d", w.id)
	}
	var delivered uint32
	if w.last.App != nil {
		delivered = w.last.App.Ply
	}
	fresh := slices.DeleteFunc(update.Moves, func(move api.Move) bool { return move.Ply < delivered })
	gapEnd := update.App.Ply
	if len(fresh) > 0 {
		gapEnd = fresh[0].Ply
	}
	missed, err := socket.MovesBetween(ctx, w.id, delivered, gapEnd)
	return append(missed, fresh...), err
}

// goOffline announces a lost connection once, and reports whether to go on.
func (w *watcher) goOffline() bool {
	if w.last.Offline {
		return true
	}
	w.last.Offline, w.last.Moves = true, nil
	return w.yield(w.last, nil)
}

func (c *Client) dialSocket(ctx context.Context) (*Client, error) {
	endpoint := *c.url
	endpoint.Scheme = socketSchemes[endpoint.Scheme]
	socket, err := Dial(ctx, endpoint.String())
	if err == nil && socket.network != c.network {
		socket.Close()
		return nil, fmt.Errorf("the node at %s is now on another network", c.origin())
	}
	return socket, err
}
