package main

import (
	"cmp"
	"context"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
)

// remoteState is a precompile.State over JSON-RPC, which keeps its first error.
// A real block builder passes the parent block's StateDB instead.
type remoteState struct {
	ctx    context.Context
	client ethereum.ChainStateReader
	err    error
}

func (s *remoteState) GetState(address common.Address, key common.Hash) common.Hash {
	value, err := s.client.StorageAt(s.ctx, address, key, nil)
	s.err = cmp.Or(s.err, err)
	return common.BytesToHash(value)
}

func (s *remoteState) GetCodeSize(address common.Address) int {
	code, err := s.client.CodeAt(s.ctx, address, nil)
	s.err = cmp.Or(s.err, err)
	return len(code)
}
