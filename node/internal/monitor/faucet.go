package monitor

import "github.com/ethereum/go-ethereum/params"

var faucetCoins = describe("faucet_zbc", "What the node's faucet has left to give.")

func (c collector) collectFaucet(s samples) {
	if c.Faucet == nil {
		return
	}
	// A head whose state cannot be read is reported with the app pool.
	if coins, err := c.Faucet.Coins(); err == nil {
		wei, _ := coins.Float64()
		s.gauge(faucetCoins, wei/params.Ether)
	}
}
