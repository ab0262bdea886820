package precompile

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

func (c *call) withdraw(args sol.Args) error {
	to := args.Address(0)
	amount, err := units(args.Word(1))
	if err != nil {
		return err
	}
	if err := c.checkPayee(to); err != nil {
		return err
	}
	if err = c.authorise(zbc.ScopeFull); err == nil {
		err = c.takeOut(c.actor, to, amount)
	}
	if c.store.Incomplete() {
		return errIncomplete
	}
	// Whatever its link, an address can always reach its own balance.
	if err != nil && (c.native != nil || c.takeOut(c.own(), to, amount) != nil) {
		return err
	}
	c.store.Pay(to, amount)
	return nil
}

func (c *call) withdrawAll(args sol.Args) ([]byte, error) {
	to := args.Address(0)
	if err := c.checkPayee(to); err != nil {
		return nil, err
	}
	var sources []party
	if c.native == nil {
		sources = append(sources, c.own())
	}
	if c.authorise(zbc.ScopeFull) == nil {
		sources = append(sources, c.actor)
	}
	var total zbc.Amount
	for _, source := range sources {
		balance := c.ledger(source).balance
		err := c.takeOut(source, to, balance)
		if err == nil {
			total, err = add(total, balance)
		}
		if err != nil {
			return nil, err
		}
	}
	c.store.Pay(to, total)
	return sol.Encode(total), nil
}

func (c *call) takeOut(from party, to common.Address, amount zbc.Amount) error {
	err := c.debit(from, amount)
	if err == nil && amount > 0 {
		c.emit(eventWithdrawn, from.id, to, amount)
	}
	return err
}

func (c *call) checkPayee(to common.Address) error {
	switch {
	case reserved(to):
		return errReservedAddress.with(to)
	// Code could revert the whole batch, or spend the relayer's gas.
	case c.native != nil && c.store.Get(store.CodeKey(to)) != common.Hash{}:
		return errRecipientHasCode.with(to)
	}
	return nil
}
