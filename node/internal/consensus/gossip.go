package consensus

import (
	"context"
	"errors"
	"sync"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/zbc"
)

// A gossiped message is one of these bytes, and then the thing itself.
const (
	kindNative   = 1
	kindEVM      = 2
	kindHandover = 3
)

// codeMalformed is any code but OK and retry.
const codeMalformed = 1

// errMalformed marks a message that no later block could make good.
var errMalformed = errors.New("the message is malformed")

// gossip passes on what this node admits, and admits what peers pass on.
type gossip struct {
	core  *core.Core
	offer func(committee.Handover) error

	outbox queue
	// early holds what was refused, for one more try after the next block: its
	// sender may have been a block ahead of this node.
	early  queue
	blocks chan struct{}
	// turn lets native transactions in one at a time, first come first served, as
	// a mutex would not. Every peer sends the same ones, and CometBFT skips those
	// that it has seen. So an account's later one could overtake an earlier one
	// that is still being checked, reach a block first, and use up its timestamp.
	turn chan struct{}
}

func newGossip(c *core.Core, offer func(committee.Handover) error) *gossip {
	g := &gossip{core: c, offer: offer, outbox: queue{limit: 16 << 20}, early: queue{limit: 1 << 20}}
	g.blocks, g.turn = make(chan struct{}, 1), make(chan struct{}, 1)
	c.Gate.AnnounceNative = func(raw []byte) { g.announce(kindNative, raw) }
	c.Gate.AnnounceEVM = g.announceEVM
	return g
}

func (g *gossip) announce(kind byte, body []byte) { g.outbox.push(append([]byte{kind}, body...)) }

func (g *gossip) announceEVM(tx *types.Transaction) {
	if encoded, err := tx.MarshalBinary(); err == nil {
		g.announce(kindEVM, encoded)
	}
}

func (g *gossip) announceHandover(handover committee.Handover) {
	if encoded, err := rlp.EncodeToBytes(handover); err == nil {
		g.announce(kindHandover, encoded)
	}
}

// admit takes a peer's message through the same gate as JSON-RPC.
func (g *gossip) admit(message []byte) error {
	if len(message) == 0 {
		return errMalformed
	}
	switch kind, body := message[0], message[1:]; kind {
	case kindNative:
		g.turn <- struct{}{}
		defer func() { <-g.turn }()
		if _, err := zbc.DecodeTransaction(body); err != nil {
			return errMalformed
		}
		_, err := g.core.Gate.AdmitNative(body)
		return err
	case kindEVM:
		tx := new(types.Transaction)
		if tx.UnmarshalBinary(body) != nil || checkNumbers(tx) != nil {
			return errMalformed
		}
		return g.core.Gate.AdmitEVM(tx)
	case kindHandover:
		handover, err := decodeHandover(body)
		if err != nil {
			return errMalformed
		}
		return g.offer(*handover)
	default:
		return errMalformed
	}
}

func (g *gossip) afterBlock() {
	select {
	case g.blocks <- struct{}{}:
	default:
	}
}

func (a *app) InsertTx(_ context.Context, request *abci.RequestInsertTx) (*abci.ResponseInsertTx, error) {
	response := new(abci.ResponseInsertTx)
	if err := a.gossip.admit(request.Tx); errors.Is(err, errMalformed) {
		response.Code = codeMalformed
	} else if err != nil {
		a.gossip.early.push(request.Tx)
		// With any other code, CometBFT would ignore these bytes if they came again.
		response.Code = abci.CodeTypeRetry
	}
	return response, nil
}

func (a *app) ReapTxs(context.Context, *abci.RequestReapTxs) (*abci.ResponseReapTxs, error) {
	return &abci.ResponseReapTxs{Txs: a.gossip.outbox.take()}, nil
}

// queue holds messages up to a limit in bytes, and drops what comes after.
type queue struct {
	limit    int
	mu       sync.Mutex
	messages [][]byte
	size     int
}

func (q *queue) push(message []byte) {
	const overhead = 64
	q.mu.Lock()
	defer q.mu.Unlock()
	if size := q.size + len(message) + overhead; size <= q.limit {
		q.messages, q.size = append(q.messages, message), size
	}
}

func (q *queue) take() (messages [][]byte) {
	q.mu.Lock()
	defer q.mu.Unlock()
	messages, q.messages, q.size = q.messages, nil, 0
	return messages
}
