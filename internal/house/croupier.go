package house

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/errgroup"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

// readsAtOnce bounds the requests under way for different rounds.
const readsAtOnce = 8

// croupier answers the open rounds, and claims those whose player is late.
type croupier struct {
	*house
	rounds map[uint64]*round
}

// round is what the croupier remembers of one. None of it is needed after a crash.
type round struct {
	id      uint64
	listed  *api.App // at the head; nil once it is no longer active
	trouble complaint

	// sent is the last transaction for the round, made for the state sentFor.
	sent    *client.Pending
	sentFor []byte
	// next is the transaction to send now, if any, and kind says what it is.
	next *client.Submission
	kind string
	over bool
}

func newCroupier(h *house) *croupier { return &croupier{house: h, rounds: map[uint64]*round{}} }

// look sends whatever the rounds are waiting for, and waits for no block.
func (c *croupier) look(ctx context.Context, head api.ChainInfo) error {
	apps, err := OpenRounds(ctx, c.node, c.player.Account())
	if err != nil {
		return err
	}
	c.metrics.waiting(apps, head)
	var due, gone []*round
	for _, r := range c.track(apps) {
		switch {
		case r.listed == nil:
			gone = append(gone, r)
		case ToMove(r.listed) || head.BlockNumber >= r.listed.Deadline:
			due = append(due, r)
		}
	}
	if err := sideBySide(ctx, due, c.prepare); err != nil {
		return err
	}
	if err := c.send(ctx, slices.DeleteFunc(due, func(r *round) bool { return r.next == nil })); err != nil {
		return err
	}
	err = sideBySide(ctx, gone, c.conclude)
	maps.DeleteFunc(c.rounds, func(_ uint64, r *round) bool { return r.over })
	return err
}

// track matches what is remembered with what is listed, and returns it oldest first.
func (c *croupier) track(apps []*api.App) (rounds []*round) {
	for _, r := range c.rounds {
		r.listed, r.next = nil, nil
	}
	for _, app := range apps {
		id := uint64(app.ID)
		if c.rounds[id] == nil {
			c.rounds[id] = &round{id: id, trouble: complaint{log: c.Log.With("app", id), message: "cannot serve a round"}}
		}
		c.rounds[id].listed = app
	}
	for _, id := range slices.Sorted(maps.Keys(c.rounds)) {
		rounds = append(rounds, c.rounds[id])
	}
	return rounds
}

// sideBySide keeps one round's trouble from the others, unless it is the node's.
func sideBySide(ctx context.Context, rounds []*round, step func(context.Context, *round) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(readsAtOnce)
	for _, r := range rounds {
		group.Go(func() error {
			err := step(ctx, r)
			if errors.Is(err, client.ErrUnreachable) {
				return err
			}
			if err != nil {
				r.trouble.note(ctx, err)
			}
			return nil
		})
	}
	return group.Wait()
}

// prepare chooses a round's next transaction from final state alone. Until then
// no seed goes anywhere, not even into a fee estimate.
func (c *croupier) prepare(ctx context.Context, r *round) error {
	if r.sent != nil && slices.Equal(r.sentFor, r.listed.State) {
		known, err := c.node.Transaction(ctx, r.sent.Hash)
		if err != nil || (known != nil && known.Status == api.TxWaiting) {
			return err
		}
	}
	app, view, err := c.final(ctx, r.id)
	if app == nil || app.Over() {
		return err
	}
	// A claim, too, needs the seed: it puts the house on the clock.
	seed, err := c.seeds.find(view.Commitment)
	if err != nil {
		return err
	}
	move, err := answer(app, view, seed)
	switch {
	case move != nil:
		r.next = &client.Submission{Action: zbc.AppMove{App: r.id, Move: move}, Message: zbc.PlyMessage(app.Ply)}
		if r.kind = "reveal"; slices.Equal(move, mines.CallSafe()) {
			r.kind = "safe"
		}
	case err == nil && !ToMove(r.listed) && app.Deadline == r.listed.Deadline:
		r.next, r.kind = &client.Submission{Action: zbc.ClaimAppTimeout{App: r.id}}, "claim"
	}
	return err
}

// final is a round of this house in the last final block, or nil if that has none.
func (c *croupier) final(ctx context.Context, id uint64) (*api.App, api.MinesView, error) {
	app, err := c.node.AppAt(ctx, id, rpc.FinalizedBlockNumber)
	if hasCode(err, api.CodeNotFound) || (err == nil && !isRoundOf(app, c.player.Account())) {
		return nil, api.MinesView{}, nil
	} else if err != nil {
		return nil, api.MinesView{}, err
	}
	view, err := client.MinesView(app)
	if err != nil {
		return nil, view, err
	}
	return app, view, nil
}

// send leaves failures to the next look. A move is pinned to its ply, so it is safe to sign again.
func (c *croupier) send(ctx context.Context, rounds []*round) error {
	if len(rounds) == 0 {
		return nil
	}
	batch := make([]*client.Submission, len(rounds))
	for i, r := range rounds {
		batch[i] = r.next
	}
	if err := c.player.SubmitAll(ctx, batch); err != nil {
		return err
	}
	for _, r := range rounds {
		switch err := r.next.Err; {
		case err == nil:
			r.sent, r.sentFor = r.next.Pending, r.listed.State
			c.metrics.sent(r.kind, r.next.Fee)
			r.trouble.note(ctx, nil)
		case !overtaken(err):
			c.metrics.refused.Inc()
			r.trouble.note(ctx, fmt.Errorf("the node did not take a %s: %w", r.kind, err))
		}
	}
	return nil
}

// overtaken reports whether a transaction was refused only because the round had moved on.
func overtaken(err error) bool {
	names := []string{"WrongPly", "WrongStatus", "NotYourTurn", "OnTheClock", "NotTimedOut"}
	return hasCode(err, api.CodeConflict) || slices.ContainsFunc(names, func(name string) bool { return client.Refused(err, name) })
}

// conclude lets go of a round that has left the list, once its end is final.
func (c *croupier) conclude(ctx context.Context, r *round) error {
	app, view, err := c.final(ctx, r.id)
	if err != nil || (app != nil && !app.Over()) {
		return err
	}
	if r.over = true; app == nil || len(app.Payouts) == 0 {
		return nil
	}
	c.seeds.forget(view.Commitment)
	c.Log.Info("round over", "app", r.id, "reason", app.Reason, "stake", app.Stake.String(), "paid", app.Payouts[0].String())
	return nil
}

func hasCode(err error, code api.Code) bool {
	answer, ok := errors.AsType[*api.Error](err)
	return ok && answer.Code == code
}
