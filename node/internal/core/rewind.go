package core

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/node/internal/index"
)

// Unrewound runs a read that no Rewind may cut into.
func (c *Core) Unrewound(read func() error) error {
	c.rewinding.RLock()
	defer c.rewinding.RUnlock()
	return read()
}

// Rewind drops every block above number, empties the pools, and tells
// subscribers of the apps that went back. Only a dev chain may do this.
func (c *Core) Rewind(number uint64) error {
	c.rewinding.Lock()
	defer c.rewinding.Unlock()
	var apps []uint64
	reseated := map[uint64][]common.Hash{}
	for header := c.Chain.Head(); header.Number.Uint64() > number; header = c.Chain.Blocks.GetHeaderByHash(header.ParentHash) {
		changes, err := index.ChangesOf(header, c.Chain.Blocks.GetReceiptsByHash(header.Hash()))
		if err != nil {
			return err
		}
		apps = append(apps, changes.Apps...)
		for id, accounts := range changes.Reseated {
			reseated[id] = append(reseated[id], accounts...)
		}
	}
	c.moving.Lock()
	c.Index.Doubt()
	err := c.Chain.Rewind(number)
	c.moving.Unlock()
	if err != nil {
		return err
	}
	c.Pool.Clear("the chain was reverted to a snapshot")
	c.Chain.Eth.TxPool().Clear()
	c.Box.Clear()
	c.tryIndex()
	slices.Sort(apps)
	c.Feed.send(index.Changes{Header: c.Chain.Head(), Apps: slices.Compact(apps), Reseated: reseated, Rewound: true})
	c.Wake()
	return nil
}
