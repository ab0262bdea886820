package client

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

// Transfer pays a ZBC or Bitcoin account's balance, or an EVM address in coins,
// which are what its wallet shows.
func (p *Player) Transfer(ctx context.Context, to zbc.Account, amount zbc.Amount) (*api.Receipt, error) {
	if address, isEVM := to.Address(); isEVM {
		return p.Withdraw(ctx, address, amount)
	}
	return p.Credit(ctx, to, amount)
}

// Credit moves money to any account's ledger balance, even an EVM address's.
func (p *Player) Credit(ctx context.Context, to zbc.Account, amount zbc.Amount) (*api.Receipt, error) {
	return p.spend(ctx, zbc.Send{To: to, Amount: amount}, amount)
}

// Withdraw pays coins out of the ledger to an EVM address that has no code.
func (p *Player) Withdraw(ctx context.Context, to common.Address, amount zbc.Amount) (*api.Receipt, error) {
	return p.spend(ctx, zbc.Call{Data: abi.Bindings.PackWithdraw(to, amount.Wei())}, amount)
}

// Unlink stops an EVM address from acting for the account.
func (p *Player) Unlink(ctx context.Context, linked common.Address) (*api.Receipt, error) {
	return p.call(ctx, abi.Bindings.PackUnlink(linked))
}

// SignedLink is an account's consent that an EVM address act for it.
type SignedLink struct {
	zbc.Link
	Account   zbc.Account
	Signature []byte
}

// Calldata is what the address must send to abi.Gateway to make the link.
func (l SignedLink) Calldata() []byte {
	return abi.Bindings.PackLink(l.Account.Bytes(), uint8(l.Scope), l.Expires, l.Signature)
}

// SignLink consents to a link, valid up to block expires, or for ever if that
// is 0. It sends nothing. The consent lapses at the account's next link or unlink.
func (p *Player) SignLink(ctx context.Context, address common.Address, scope zbc.Scope, expires uint64) (SignedLink, error) {
	if !p.Account().IsZBC() {
		return SignedLink{}, fmt.Errorf("only a ZBC account can be linked to, not %v", p.Account())
	}
	account, err := p.client.Account(ctx, p.Account())
	if err != nil {
		return SignedLink{}, err
	}
	link := zbc.Link{Network: p.client.network, Address: address, Scope: scope, Expires: expires, Nonce: uint64(account.LinkNonce)}
	return SignedLink{Link: link, Account: p.Account(), Signature: p.key.SignMessage(link.Text())}, nil
}
