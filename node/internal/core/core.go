// Package core joins the chain, its pools and its index, and keeps them in step.
// The dev sealer, consensus and JSON-RPC all work through it.
package core

import (
	"errors"
	"log/slog"

	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/index"
	"github.com/parlor-chain/parlor/node/internal/pool"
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
	Feed  Feed
	Log   *slog.Logger
	// Work has a value whenever a transaction was admitted since it was last read.
	Work chan struct{}
}

// Open opens a chain and brings its index up to date.
func Open(config Config) (*Core, error) {
	opened, err := chain.Open(config.Chain)
	if err != nil {
		return nil, err
	}
	c := &Core{Chain: opened, Pool: pool.New(config.Pool), Index: index.New(opened.DB), Log: config.Log, Work: make(chan struct{}, 1)}
	c.Gate = &pool.Gate{Chain: opened, Pool: c.Pool, FeePerGas: config.FeePerGas, Admitted: c.Wake}
	if err := c.Index.CatchUp(opened.Blocks); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return c, nil
}

// Wake signals Work.
func (c *Core) Wake() {
	select {
	case c.Work <- struct{}{}:
	default:
	}
}

// Commit makes a block the head, and then tells the pool and subscribers.
func (c *Core) Commit(executed *chain.Executed) error {
	batch := c.Chain.DB.NewBatch()
	defer batch.Close()
	block := executed.Block
	changes, err := c.Index.Add(batch, block.Header(), executed.Receipts)
	if err != nil {
		return err
	}
	if err := c.Chain.Commit(executed, batch); err != nil {
		return err
	}
	c.Pool.Included(changes.Natives)
	c.Feed.send(changes)
	c.Gate.Sweep()
	if len(block.Transactions()) > 0 {
		c.Log.Info("committed block", "number", block.NumberU64(), "txs", len(block.Transactions()), "native", len(changes.Natives), "gas", block.GasUsed())
	}
	return nil
}
