package zbc

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// Scope is how much a linked EVM address may do for a ZBC account.
type Scope uint8

// The scopes.
const (
	// ScopePlay may move, keep alive, offer a draw and claim a timeout.
	ScopePlay Scope = 1
	// ScopeFull may do all that the account can.
	ScopeFull Scope = 2
)

func (s Scope) String() string {
	switch s {
	case ScopePlay:
		return "play"
	case ScopeFull:
		return "full"
	default:
		return fmt.Sprintf("scope %d", uint8(s))
	}
}

// ParseScope reads "play" or "full".
func ParseScope(text string) (Scope, error) {
	for _, scope := range []Scope{ScopePlay, ScopeFull} {
		if strings.EqualFold(strings.TrimSpace(text), scope.String()) {
			return scope, nil
		}
	}
	return 0, fmt.Errorf("a scope is play or full, not %q", text)
}

// Link is a ZBC account's consent that an EVM address act for it.
type Link struct {
	Network common.Hash
	Address common.Address
	Scope   Scope
	Expires uint64 // the last valid block, or 0 for never
	Nonce   uint64 // the account's link nonce
}

// Text is what the account signs, with Key.SignMessage or Key.SignNetworkMessage.
func (l Link) Text() string {
	return fmt.Sprintf("Parlor link\nnetwork: 0x%x\naddress: 0x%x\nscope: %s\nexpires: %d\nnonce: %d",
		l.Network[:], l.Address[:], l.Scope, l.Expires, l.Nonce)
}

// Invitation is an invite key's consent that an account join an app.
type Invitation struct {
	Network common.Hash
	App     uint64
	Joiner  Account
}

// Text is what the invite key signs, with Key.SignMessage.
func (i Invitation) Text() string {
	return fmt.Sprintf("Parlor invitation\nnetwork: 0x%x\napp: %d\njoiner: 0x%x", i.Network[:], i.App, i.Joiner.Bytes())
}
