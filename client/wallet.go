package client

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

// Transfer moves money to another account's ledger balance.
func (p *Player) Transfer(ctx context.Context, to zbc.Account, amount zbc.Amount) (*api.Receipt, error) {
	return p.Do(ctx, zbc.Send{To: to, Amount: amount}, nil)
}

// Withdraw pays coins out of the ledger to an EVM address that has no code.
func (p *Player) Withdraw(ctx context.Context, to common.Address, amount zbc.Amount) (*api.Receipt, error) {
	return p.call(ctx, abi.Bindings.PackWithdraw(to, amount.Wei()))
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
	account, err := p.client.Account(ctx, p.Account())
	if err != nil {
		return SignedLink{}, err
	}
	link := zbc.Link{Network: p.client.network, Address: address, Scope: scope, Expires: expires, Nonce: uint64(account.LinkNonce)}
	return SignedLink{Link: link, Account: p.Account(), Signature: p.key.SignMessage(link.Text())}, nil
}
