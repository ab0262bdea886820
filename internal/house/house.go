// Package house runs a Mines house over JSON-RPC.
//
// Two loops follow the chain. The croupier answers rounds and never waits for a
// block; the keeper tends the bankroll and the queue, one transaction at a time.
// Only seeds are stored. All else is read from the chain at every block, so a
// start after a crash is like any other block.
package house

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// shortestPause is the least between two requests for the head.
	shortestPause = 20 * time.Millisecond
	// retryInterval is the longest between two looks at the rounds, even with no new block.
	retryInterval = time.Second
	// A house that is told to stop has the longer of these to withdraw its commitments.
	partingTime   = 10 * time.Second
	partingBlocks = 8
)

// house is what the two loops share.
type house struct {
	Config
	node    *client.Client
	player  *client.Player
	seeds   *seeds
	metrics *metrics
}

type purpose int

const (
	serving purpose = iota
	// servingOwnChain needs no parting, since the chain stops when the house does.
	servingOwnChain
	closing
)

// Run serves rounds until ctx ends. It then withdraws its unused commitments,
// since anyone could win them on time, and leaves the bankroll where it is.
func Run(ctx context.Context, c *client.Client, key *zbc.Key, config Config) error {
	return run(ctx, c, key, config, serving)
}

// Close winds a house down: it withdraws the unused commitments, finishes the
// open rounds, and moves the bankroll to the account's balance.
func Close(ctx context.Context, c *client.Client, key *zbc.Key, config Config) error {
	return run(ctx, c, key, config, closing)
}

func run(ctx context.Context, c *client.Client, key *zbc.Key, config Config, why purpose) (err error) {
	h := &house{Config: config.withDefaults(), node: c, player: client.NewPlayer(c, key), metrics: newMetrics()}
	h.player.MaxFee = h.MaxFee
	if err := h.check(); err != nil {
		return err
	}
	info, err := c.ChainInfo(ctx)
	if err != nil {
		return err
	}
	if h.seeds, err = openSeeds(h.Dir, key, info.Dev); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.seeds.close()) }()
	if h.Metrics != "" {
		url, stop, err := h.metrics.serve(h.Metrics)
		if err != nil {
			return err
		}
		defer stop()
		h.Log.Info("serving metrics", "url", url)
	}
	h.Log.Info("starting", "account", key.Account(), "folder", h.Dir)
	return h.work(ctx, why, time.Duration(info.BlockTime*float64(time.Second)))
}

// work runs both loops until the keeper is done, which can be a while after ctx ends.
func (h *house) work(ctx context.Context, why purpose, blockTime time.Duration) error {
	grace := max(partingTime, partingBlocks*blockTime)
	if why == servingOwnChain {
		grace = 0
	}
	working, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, stop) })()

	heads := make(chan api.ChainInfo, 1)
	loops, working := errgroup.WithContext(working)
	loops.Go(func() error { return h.follow(working, blockTime, heads) })
	loops.Go(func() error {
		defer stop()
		return newKeeper(h, why, ctx.Done()).run(working, heads)
	})
	return loops.Wait()
}

// follow has the croupier look at each new head, and then offers it to the keeper.
func (h *house) follow(ctx context.Context, blockTime time.Duration, heads chan<- api.ChainInfo) error {
	const looksPerBlock = 20
	ticker := time.NewTicker(min(max(blockTime/looksPerBlock, shortestPause), retryInterval))
	defer ticker.Stop()
	var (
		croupier = newCroupier(h)
		trouble  = complaint{log: h.Log, message: "cannot follow the rounds"}
		seen     api.ChainInfo
		looked   time.Time
	)
	for {
		head, err := h.node.ChainInfo(ctx)
		if err == nil && head.NetworkID != h.node.NetworkID() {
			err = fmt.Errorf("the node is now on another network, %v", head.NetworkID)
		}
		if due := head.BlockNumber != seen.BlockNumber || time.Since(looked) >= retryInterval; err != nil || due {
			if err == nil {
				seen, looked = head, time.Now()
				err = croupier.look(ctx, head)
				select {
				case heads <- head:
				default:
				}
			}
			h.metrics.followed(head, err)
			trouble.note(ctx, err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
	}
}

// complaint logs a trouble when it begins or changes, and when it is over.
type complaint struct {
	log     *slog.Logger
	message string
	last    string
}

func (c *complaint) note(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err == nil && c.last != "":
		c.last = ""
		c.log.Info("recovered", "from", c.message)
	case err != nil && err.Error() != c.last:
		c.last = err.Error()
		c.log.Error(c.message, "cause", c.last)
	}
}
