package node

import (
	"context"

	"github.com/parlor-chain/parlor/node/internal/bench"
)

type (
	// BenchConfig sizes a benchmark.
	BenchConfig = bench.Config
	// BenchReport is what one measured.
	BenchReport = bench.Report
	// BenchCost is its figures for one kind of action.
	BenchCost = bench.Cost
)

// Bench measures transfers and chess moves on temporary chains. Its times and
// memory are the whole process's, so nothing else should run in it.
func Bench(ctx context.Context, config BenchConfig) (*BenchReport, error) {
	return bench.Run(ctx, config)
}
