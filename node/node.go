// Package node runs a Parlor node in process: go-ethereum with the precompile,
// our block rules, and JSON-RPC over HTTP and WebSocket.
package node

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/faucet"
	"github.com/parlor-chain/parlor/node/internal/methods"
	"github.com/parlor-chain/parlor/node/internal/rest"
	"github.com/parlor-chain/parlor/node/internal/server"
	"github.com/parlor-chain/parlor/node/internal/ui"
)

// Node is a running node.
type Node struct {
	core   *core.Core
	server *server.Server
	faucet *faucet.Faucet // nil for none

	scheduled scheduled

	failed  chan error
	cause   atomic.Pointer[error] // what Wait returned, if the node failed or halted
	undo    []func() error
	closing sync.Once
	closed  error
}

func newNode() *Node { return &Node{failed: make(chan error, 1)} }

// onClose adds a step to Close, which takes them in reverse.
func (n *Node) onClose(step func() error) { n.undo = append(n.undo, step) }

// listen takes the port first, so that a busy one is found before any data is opened.
func (n *Node) listen(config server.Config) (err error) {
	if n.server, err = server.Listen(config); err == nil {
		n.onClose(n.server.Close)
	}
	return err
}

func (n *Node) open(config core.Config, reindex bool) (err error) {
	if err := checkDisk(config.Chain.Dir); err != nil {
		return err
	}
	if n.core, err = core.Open(config); err != nil {
		return err
	}
	n.onClose(n.core.Chain.Close)
	n.background(n.watchDisk)
	if reindex {
		n.core.Index.Discard()
		err = n.core.CatchUpIndex(context.Background())
	}
	n.background(n.core.KeepIndex)
	return err
}

// serve answers every node's methods, and then this kind's own. Browser
// extensions are not given its controls.
func (n *Node) serve(config methods.Config, own, controls []rpc.API) error {
	config.Version, config.Faucet = cmp.Or(config.Version, "dev"), n.faucet
	apis, err := methods.APIs(n.core, config)
	if err != nil {
		return err
	}
	n.server.Handle(ui.Path, ui.Handler())
	attached := n.server.Attach()
	n.onClose(func() error {
		attached.Close()
		return nil
	})
	n.server.Handle(rest.Path, rest.Handler(n.server, attached))
	// The server closes before the chain that it reads.
	n.onClose(n.server.Close)
	return n.server.Serve(append(apis, own...), controls)
}

// background runs work until Close, and reports to Wait if it fails first.
func (n *Node) background(work func(context.Context) error) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		if err := work(ctx); err != nil {
			select {
			case n.failed <- err:
			default:
			}
		}
	})
	n.onClose(func() error {
		cancel()
		running.Wait()
		return nil
	})
}

// URL is the node's JSON-RPC address. WebSocket is on the same port.
func (n *Node) URL() string { return n.server.URL() }

// Wait returns nil when the context ends, or the cause if the node can make no
// more blocks. Either way, Close it.
func (n *Node) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return nil
	case err := <-n.failed:
		// A disk that fills all at once can make something else fail first.
		err = cmp.Or(checkDisk(n.core.Chain.Dir), err)
		n.cause.Store(&err)
		return err
	}
}

// Close stops the node, leaving its data whole. Further calls do nothing.
func (n *Node) Close() error {
	n.closing.Do(func() {
		for _, step := range slices.Backward(n.undo) {
			n.closed = errors.Join(n.closed, step())
		}
	})
	return n.closed
}
