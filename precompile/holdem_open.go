package precompile

import (
	"slices"

	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/zbc"
)

// holdemKind is hold'em: seats that play for a pot, and a dealer that holds no
// seat but has locked as much again. An app's state is a holdem.Table.
type holdemKind struct{}

// dealerOffset follows the seats, so that a dealer on the clock comes with the head.
const dealerOffset = seatsOffset + holdem.Dealer

func (holdemKind) sound(a *app) bool {
	table, ok := holdem.Decode(a.state)
	return ok && table.Seats() == a.seats && a.turn <= holdem.Dealer
}

// tableOf reads a sound app.
func tableOf(a *app) *holdem.Table {
	table, _ := holdem.Decode(a.state)
	return table
}

func (holdemKind) open(c *call, o opening) error {
	return c.openSeated(o, func(a *app, invited []zbc.Account) error {
		if _, err := zbc.DecodeAccount(o.params); err != nil {
			return errBadParams.with(o.game, "the params must be the dealer's account")
		}
		named, err := spender(o.params)
		if err != nil {
			return err
		}
		if _, ok := o.stake.Times(2 * o.seats); !ok {
			return errAmountTooLarge.with(o.stake)
		}
		if slices.Contains(invited, named.account) || !o.hosted && named.account == c.actor.account {
			return errDealerHoldsNoSeat.with(named.account)
		}
		// The dealer has not acted, so its key could be one that reads back as an address.
		if c.setAccount(a, dealerOffset, named.account); c.account(a, dealerOffset) != named.account {
			return errBadAccount.with(o.params)
		}
		a.state = holdem.NewTable(a.seats).Bytes()
		c.store.Spend(tableGas)
		return nil
	})
}

// bondOf is the full pot. Opening the table checked that twice as much can be held.
func bondOf(a *app, t terms) zbc.Amount {
	bond, _ := t.stake.Times(uint64(a.seats))
	return bond
}

// seating loads what every action at an open table needs.
func (c *call) seating(a *app) (t terms, named zbc.Account, err error) {
	t, named = c.terms(a), c.account(a, dealerOffset)
	if !c.store.Spend(tableGas) {
		err = errIncomplete
	}
	return t, named, err
}

func (c *call) acceptTable() error {
	a, err := c.loadAppWith(statusOpen)
	if err != nil {
		return err
	}
	if a.info.Number != holdem.Game {
		return errNotHoldem.with(a.id)
	}
	d := c.dealer(c.actor)
	t, named, err := c.seating(a)
	switch {
	case err != nil:
		return err
	case named != c.actor.account:
		return errNotTheDealer.with(a.id, named)
	case t.accepted:
		return errAlreadyAccepted.with(a.id)
	}
	bond := bondOf(a, t)
	if err := c.debit(c.actor, bond); err != nil {
		return err
	}
	if d.bonded, err = add(d.bonded, bond); err != nil {
		return err
	}
	d.open, t.accepted = d.open+1, true
	c.setDealer(d)
	c.setTerms(a, t)
	c.emit(eventBondLocked, a.id, d.id, d.account, bond)
	return nil
}

func (holdemKind) join(c *call, a *app) error {
	switch t, named, err := c.seating(a); {
	case err != nil:
		return err
	case named == c.actor.account:
		return errDealerHoldsNoSeat.with(named)
	case !t.accepted:
		return errNotAccepted.with(a.id, named)
	}
	return engineKind{}.join(c, a)
}

// leave gives the dealer its bond back, if it asks or if the last seat goes.
func (holdemKind) leave(c *call, a *app) error {
	t, named, err := c.seating(a)
	switch {
	case err != nil:
		return err
	case named == c.actor.account && !t.accepted:
		return errNotAccepted.with(a.id, named)
	case named != c.actor.account:
		if err := (engineKind{}).leave(c, a); err != nil || a.phase != phaseClosed || !t.accepted {
			return err
		}
		t = c.terms(a)
	}
	t.accepted = false
	c.setTerms(a, t)
	return c.freeBond(a, c.dealer(partyOf(named)), bondOf(a, t), false)
}

// freeBond closes a dealer's part in a table. A forfeited bond is the caller's to share out.
func (c *call) freeBond(a *app, d dealer, bond zbc.Amount, forfeited bool) error {
	d.bonded, d.open = sub(d.bonded, bond), d.open-1
	if forfeited {
		d.faults++
	}
	if c.setDealer(d); forfeited {
		c.emit(eventBondForfeited, a.id, d.id, bond)
		return nil
	}
	c.emit(eventBondReleased, a.id, d.id, bond)
	return c.credit(d.party, bond)
}
