package client

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

// DefaultMaxFee is 0.05 ZBC, which covers any transaction at the least fee.
const DefaultMaxFee = zbc.ZBC / 20

// Player signs and sends native transactions for one account. It is safe for
// concurrent use, though the node takes only one at a time for each app.
//
// Its methods wait for the transaction's block. If the chain refuses the action,
// at submission or in the block, the error is an *api.Error and nothing was paid.
type Player struct {
	// MaxFee is the most that one transaction will offer, whatever the node
	// asks. Set it before the first is sent.
	MaxFee zbc.Amount

	client *Client
	key    *zbc.Key
	// sending makes transactions reach the node in order of timestamp, since
	// one that is overtaken becomes invalid.
	sending sync.Mutex
}

// NewPlayer acts for key's account through c.
func NewPlayer(c *Client, key *zbc.Key) *Player {
	return &Player{MaxFee: DefaultMaxFee, client: c, key: key}
}

// Account is the account that the player acts for.
func (p *Player) Account() zbc.Account { return p.key.Account() }

// Client is the connection that the player uses.
func (p *Player) Client() *Client { return p.client }

// Do is Submit and then Wait.
func (p *Player) Do(ctx context.Context, action zbc.Action, message []byte) (*api.Receipt, error) {
	pending, err := p.Submit(ctx, action, message)
	if err != nil {
		return nil, err
	}
	return pending.Wait(ctx)
}

// Submit signs an action and hands it to the node, without waiting for a block.
func (p *Player) Submit(ctx context.Context, action zbc.Action, message []byte) (*Pending, error) {
	p.sending.Lock()
	defer p.sending.Unlock()

	last, err := p.lastTimestamp(ctx)
	if err != nil {
		return nil, err
	}
	for retries := timestampRetries; ; retries-- {
		pending, err := p.submitAfter(ctx, last, zbc.Transaction{Action: action, Message: message})
		// Another seat's action can make this one dearer after it is priced, as when it becomes the last join.
		if hasCode(err, api.CodeFeeTooLow) && retries > 0 && pending != nil && !pending.inDoubt {
			continue
		}
		clashed := Refused(err, "StaleTimestamp") || hasCode(err, api.CodeConflict)
		// Bytes that may have arrived must never be signed afresh: both could apply.
		if !clashed || retries == 0 || (pending != nil && pending.inDoubt) {
			if err != nil {
				return nil, err
			}
			return pending, nil
		}
		// Another program with this key may have taken the timestamp.
		newer, readErr := p.lastTimestamp(ctx)
		if readErr != nil || newer == last {
			return nil, err
		}
		last = newer
	}
}

const timestampRetries = 8

func (p *Player) lastTimestamp(ctx context.Context) (int64, error) {
	account, err := p.client.AccountAt(ctx, p.Account(), rpc.PendingBlockNumber)
	return int64(account.LastTimestamp), err
}

// submitAfter returns the Pending even with an error, once there are signed bytes.
func (p *Player) submitAfter(ctx context.Context, last int64, tx zbc.Transaction) (*Pending, error) {
	info, err := p.client.ChainInfo(ctx)
	if err != nil {
		return nil, err
	}
	tx.Timestamp = max(time.Now().Unix(), int64(info.Timestamp), last+1)
	if tx.Fee, err = p.fee(ctx, tx); err != nil {
		return nil, err
	}
	raw, err := tx.Sign(p.key, p.client.network)
	if err != nil {
		return nil, fmt.Errorf("cannot sign the transaction: %w", err)
	}
	pending := &Pending{Hash: zbc.TransactionHash(raw), client: p.client, raw: raw}
	return pending, pending.persist(ctx, func() (bool, error) { return true, pending.send(ctx) })
}

func (p *Player) fee(ctx context.Context, tx zbc.Transaction) (zbc.Amount, error) {
	// Unsigned, so that the node cannot relay what it was only asked to price.
	tx.Sender, tx.Signature = p.Account(), make([]byte, zbc.SignatureSize)
	estimate, err := p.client.EstimateFee(ctx, tx.Bytes())
	if err == nil && estimate.Fee > p.MaxFee {
		err = fmt.Errorf("the node asks a fee of %v ZBC, over the limit of %v ZBC", estimate.Fee, p.MaxFee)
	}
	return estimate.Fee, err
}
