package fair

import (
	"github.com/holiman/uint256"

	"github.com/parlor-chain/parlor/zbc"
)

// Scale is amount × numerator ÷ denominator, rounded down once. It stops at
// MaxAmount, which no bankroll or pool can cover beside a stake.
func Scale(amount zbc.Amount, numerator, denominator uint64) zbc.Amount {
	var scaled uint256.Int
	scaled.Mul(uint256.NewInt(uint64(amount)), uint256.NewInt(numerator))
	if scaled.Div(&scaled, uint256.NewInt(denominator)).GtUint64(uint64(zbc.MaxAmount)) {
		return zbc.MaxAmount
	}
	return zbc.Amount(scaled.Uint64())
}
