// Package daemon is what the Mines house and the hold'em dealer share.
//
// Each has two loops. A Clerk answers the apps under way, and never waits for a
// block. The other keeps the books, one transaction at a time.
package daemon

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
)

const (
	// shortestPause is the least between two requests for the head.
	shortestPause = 20 * time.Millisecond
	// retryInterval is the longest between two looks, even with no new block.
	retryInterval = time.Second
	// A daemon that is told to stop has the longer of these to withdraw what it offers.
	partingTime   = 10 * time.Second
	partingBlocks = 8
)

// Purpose is what a daemon is run for.
type Purpose int

const (
	// Serving takes on games until it is told to stop, and then withdraws what it offers.
	Serving Purpose = iota
	// ServingOwnChain needs no such parting, since the chain stops when the daemon does.
	ServingOwnChain
	// Closing takes on nothing, and ends once no game holds any of the account's money.
	Closing
)

// Loops is a daemon's work.
type Loops struct {
	Node    *client.Client
	Purpose Purpose
	// Look is called at each new head, and must not wait for a block.
	Look func(context.Context, api.ChainInfo) error
	// Looked hears how each Look went, or that the head could not be read.
	Looked func(context.Context, api.ChainInfo, error)
	// Keep is offered each head after Look. The daemon ends when it returns.
	Keep func(ctx context.Context, heads <-chan api.ChainInfo) error
}

// Run runs both loops until Keep is done, which can be a while after ctx ends.
func (l Loops) Run(ctx context.Context, chain api.ChainInfo) error {
	blockTime := time.Duration(chain.BlockTime * float64(time.Second))
	grace := max(partingTime, partingBlocks*blockTime)
	if l.Purpose == ServingOwnChain {
		grace = 0
	}
	working, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, stop) })()

	heads := make(chan api.ChainInfo, 1)
	loops, working := errgroup.WithContext(working)
	loops.Go(func() error { return l.follow(working, blockTime, heads) })
	loops.Go(func() error {
		defer stop()
		return l.Keep(working, heads)
	})
	return loops.Wait()
}

func (l Loops) follow(ctx context.Context, blockTime time.Duration, heads chan<- api.ChainInfo) error {
	const looksPerBlock = 20
	ticker := time.NewTicker(min(max(blockTime/looksPerBlock, shortestPause), retryInterval))
	defer ticker.Stop()
	var (
		seen   api.ChainInfo
		looked time.Time
	)
	for {
		head, err := l.Node.ChainInfo(ctx)
		if err == nil && head.NetworkID != l.Node.NetworkID() {
			err = fmt.Errorf("the node is now on another network, %v", head.NetworkID)
		}
		if due := head.BlockNumber != seen.BlockNumber || time.Since(looked) >= retryInterval; err != nil || due {
			if err == nil {
				seen, looked = head, time.Now()
				err = l.Look(ctx, head)
				select {
				case heads <- head:
				default:
				}
			}
			l.Looked(ctx, head, err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
	}
}

// Complaint logs a trouble when it begins or changes, and when it is over.
type Complaint struct {
	Log     *slog.Logger
	Message string
	last    string
}

// Note takes the outcome of one more attempt.
func (c *Complaint) Note(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err == nil && c.last != "":
		c.last = ""
		c.Log.Info("recovered", "from", c.Message)
	case err != nil && err.Error() != c.last:
		c.last = err.Error()
		c.Log.Error(c.Message, "cause", c.last)
	}
}
