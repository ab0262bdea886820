package dev_test

import (
	"testing"

	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

func BenchmarkSealOneTransfer(b *testing.B) {
	c := nodetest.Open(b)
	for b.Loop() {
		c.Send(0, nodetest.Pay(1))
		c.Seal()
	}
}
