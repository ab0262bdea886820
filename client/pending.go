package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
)

const (
	// outagePatience is how long a transaction is pursued while its node is unreachable.
	outagePatience = time.Minute
	// poolCheckInterval is how often Wait makes sure that the node still holds it.
	poolCheckInterval = 500 * time.Millisecond
)

// Pending is a native transaction that a node has taken.
type Pending struct {
	Hash common.Hash

	client *Client
	raw    []byte
	// inDoubt says that the bytes were sent and no answer came.
	inDoubt bool
}

// Wait returns the receipt once the transaction is applied. If the node forgets
// it, as on a restart, Wait sends the same bytes again, which can apply only
// once. A no-op is an *api.Error with its reason; a drop wraps ErrDropped.
func (p *Pending) Wait(ctx context.Context) (receipt *api.Receipt, err error) {
	checked := time.Now()
	err = p.persist(ctx, func() (bool, error) {
		if receipt, err = p.client.Receipt(ctx, p.Hash); receipt != nil || err != nil {
			return true, err
		}
		if time.Since(checked) < poolCheckInterval {
			return false, nil
		}
		checked = time.Now()
		return false, p.keepInPool(ctx)
	})
	switch {
	case err != nil:
		return nil, err
	case receipt.Status != api.TxApplied:
		return nil, &api.Error{Code: api.CodeRefused, Message: receipt.Reason, Refusal: receipt.Refusal}
	}
	return receipt, nil
}

func (p *Pending) keepInPool(ctx context.Context) error {
	known, err := p.client.Transaction(ctx, p.Hash)
	switch {
	case err != nil:
		return err
	case known == nil:
		return p.send(ctx)
	case known.Status == api.TxDropped:
		return fmt.Errorf("%w: %s", ErrDropped, known.Reason)
	}
	return nil
}

// send succeeds if the node has the transaction afterwards, now or from before.
func (p *Pending) send(ctx context.Context) error {
	_, err := p.client.SendRawTransaction(ctx, p.raw)
	if err == nil || hasCode(err, api.CodeAlreadyWaiting) {
		return nil
	}
	if errors.Is(err, ErrUnreachable) {
		p.inDoubt = true
		return err
	}
	// Bytes that are already in a block are refused as a replay.
	if receipt, readErr := p.client.Receipt(ctx, p.Hash); receipt != nil || readErr != nil {
		return readErr
	}
	return err
}

// persist polls a step through an outage. If it has to give up, the error names
// the transaction, which may yet be applied.
func (p *Pending) persist(ctx context.Context, step func() (done bool, err error)) error {
	answered := time.Now()
	err := poll(ctx, func() (bool, error) {
		done, err := step()
		if errors.Is(err, ErrUnreachable) && time.Since(answered) < outagePatience {
			return false, nil
		}
		answered = time.Now()
		return done, err
	})
	if err != nil && (errors.Is(err, ErrUnreachable) || ctx.Err() != nil) {
		return fmt.Errorf("transaction %v may still be applied: %w", p.Hash, err)
	}
	return err
}
