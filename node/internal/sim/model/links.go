package model

import (
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

// Link is what an address may do for an account.
type Link struct {
	Account zbc.Account
	Scope   zbc.Scope
	Expires uint64
}

// Expired reports whether the link is past its last block.
func (l Link) Expired(block uint64) bool { return l.Expires != 0 && block > l.Expires }

func (m *Model) actsAs(caller common.Address, needed zbc.Scope) (zbc.Account, error) {
	link, linked := m.Links[caller]
	switch {
	case !linked:
		return zbc.EVMAccount(caller), nil
	case link.Expired(m.Block) || link.Scope < needed:
		return zbc.Account{}, errors.New("the link does not allow it")
	}
	return link.Account, nil
}

func (m *Model) link(d deed) error {
	if d.Link.Expired(m.Block) || d.Nonce != m.LinkNonces[d.Link.Account] {
		return errors.New("the consent is out of date")
	}
	if old, linked := m.Links[d.caller]; linked && old.Account != d.Link.Account {
		m.LinkNonces[old.Account]++
	}
	m.LinkNonces[d.Link.Account]++
	m.Links[d.caller] = d.Link
	return nil
}

// commanded lists the accounts that the actor has full power over, a linked one first.
func (m *Model) commanded(d deed) []zbc.Account {
	if d.native != nil {
		return []zbc.Account{d.who}
	}
	if linked, err := m.actsAs(d.caller, zbc.ScopeFull); err == nil {
		return []zbc.Account{linked, zbc.EVMAccount(d.caller)}
	}
	return []zbc.Account{zbc.EVMAccount(d.caller)}
}

func (m *Model) unlink(d deed) error {
	link, linked := m.Links[d.Address]
	if !linked || d.Address != d.caller && !slices.Contains(m.commanded(d), link.Account) {
		return errors.New("the link is not the actor's")
	}
	m.LinkNonces[link.Account]++
	delete(m.Links, d.Address)
	return nil
}

func (m *Model) withdraw(d deed) error {
	if d.Address == m.Refuser {
		return errors.New("the payee takes no coins")
	}
	for _, account := range m.commanded(d) {
		if m.Balances[account] >= d.Amount {
			m.payOut(account, d.Address, d.Amount)
			return nil
		}
	}
	return errShort
}

func (m *Model) withdrawAll(d deed) {
	for _, account := range m.commanded(d) {
		m.payOut(account, d.Address, m.Balances[account])
	}
}

func (m *Model) payOut(from zbc.Account, to common.Address, amount zbc.Amount) {
	m.Balances[from] -= amount
	m.Coins[abi.Gateway] -= amount
	m.Coins[to] += amount
}
