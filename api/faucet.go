package api

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/zbc"
)

// Faucet is the terms on which a node of a test network gives coins away. Each limit is for any 24 hours.
type Faucet struct {
	Address    common.Address `json:"address"`    // whose coins it pays with
	Amount     zbc.Amount     `json:"amount"`     // of one payment
	PerAccount int            `json:"perAccount"` // the most payments to one account or EVM address
	PerIP      int            `json:"perIp"`      // the most payments asked for from one IP address
	Daily      zbc.Amount     `json:"daily"`      // the most that it pays in all
	Empty      bool           `json:"empty"`      // whether it has too few coins for a payment
}
