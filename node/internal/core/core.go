// Package core joins the chain, its pools and its index, and keeps them in step.
// The dev sealer, consensus and JSON-RPC all work through it.
package core

import (
	"errors"
	"log/slog"
	"sync"

	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/index"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/node/internal/postbox"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// Config is what a node of any kind is opened with.
type Config struct {
	Chain     chain.Config
	Pool      pool.Limits
	FeePerGas zbc.Amount
	Log       *slog.Logger
}

// Core is a node without its consensus and its server.
type Core struct {
	Chain *chain.Chain
	Pool  *pool.Pool
	Gate  *pool.Gate
	Index *index.Index
	Box   *postbox.Box
	Feed  Feed
	Log   *slog.Logger
	// Work has a value whenever a transaction was admitted since it was last read.
	Work chan struct{}

	// moving is held while the head or the index moves.
	moving sync.Mutex
	// rewinding is held for the whole of a Rewind.
	rewinding sync.RWMutex
}

// Open opens a chain and brings its index up to date if it can.
func Open(config Config) (*Core, error) {
	opened, err := chain.Open(config.Chain)
	if err != nil {
		return nil, err
	}
	c := &Core{Chain: opened, Pool: pool.New(config.Pool), Index: index.New(opened.DB), Log: config.Log, Work: make(chan struct{}, 1)}
	c.Box = postbox.New(opened, postbox.DefaultBytes)
	c.Gate = &pool.Gate{Chain: opened, Pool: c.Pool, FeePerGas: config.FeePerGas, Admitted: c.Wake}
	c.tryIndex()
	return c, nil
}

// Wake signals Work.
func (c *Core) Wake() {
	select {
	case c.Work <- struct{}{}:
	default:
	}
}

// Waiting reports whether either pool has a transaction that a block could take.
func (c *Core) Waiting() bool {
	pending, _ := c.Chain.Eth.TxPool().Stats()
	return pending > 0 || c.Pool.Len() > 0
}

// Commit makes a block the head, and then tells the pool and subscribers. No
// rule rests on the index, so a block that it cannot take is committed without it.
func (c *Core) Commit(executed *chain.Executed) error {
	c.moving.Lock()
	defer c.moving.Unlock()
	batch := c.Chain.DB.NewBatch()
	defer batch.Close()
	block, upgrades := executed.Block, c.Chain.AwaitsUpgrade()
	var changes index.Changes
	var err error
	follow := func(after chain.After) {
		if changes, err = c.Index.Follow(batch, block.Header(), executed.Receipts, after); err == nil {
			return
		}
		if !errors.Is(err, index.ErrBehind) {
			c.logBehind(err)
		}
		changes, err = index.ChangesOf(block.Header(), executed.Receipts)
	}
	if err := c.Chain.Commit(executed, batch, follow); err != nil {
		return err
	}
	if upgrades {
		c.Log.Warn("upgraded the chain", "rulesVersion", precompile.RulesVersion, "firstBlock", block.NumberU64())
	}
	c.Pool.Included(changes.Natives)
	if err == nil {
		c.Box.Follow(changes.Apps)
		c.Feed.send(changes)
	} else {
		c.Box.Clear()
		c.Feed.cut()
	}
	c.Gate.Sweep()
	if len(block.Transactions()) > 0 {
		c.Log.Info("committed block", "number", block.NumberU64(), "txs", len(block.Transactions()), "native", len(changes.Natives), "gas", block.GasUsed())
	}
	return nil
}
