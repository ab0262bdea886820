package monitor

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("parlor_"+name, help, labels, nil)
}

var (
	height    = describe("height", "The number of the last committed block.")
	headTime  = describe("head_timestamp_seconds", "The time in that block's header.")
	waiting   = describe("pool_transactions", "Transactions waiting for a block.", "kind")
	games     = describe("games", "Games on the chain.", "status")
	rake      = describe("rake_zbc_total", "All the rake taken so far.")
	appPool   = describe("app_pool_zbc", "What the app pool holds.")
	panics    = describe("rules_panics_total", "Panics in the rules, each turned into a refusal.")
	peers     = describe("peers", "Peers connected.")
	syncing   = describe("syncing", "1 while the node catches up by replay.")
	missed    = describe("missed_shares_total", "Seeds for which a validator's share never came.", "validator")
	badShares = describe("bad_shares_total", "Heights at which a validator sent a bad share.", "validator")
	twice     = describe("double_votes_total", "Double votes by a validator that blocks have reported.", "validator")
	behind    = describe("index_behind", "1 while the index lacks blocks, and the methods that read it fail.")
	rejected  = describe("rejected_proposals_total", "Proposals that this node rejected.")
	failing   = describe("check_failing", "1 while this check of parlor status is bad.", "check")
	diskFree  = describe("disk_free_bytes", "The room left on the data folder's disk.")
	highest   = describe("highest_height", "The highest block that this node has, or a peer claims to.")
	unsigned  = describe("missed_blocks_total", "Blocks committed without a validator's vote.", "validator")
	upgradeAt = describe("upgrade_height", "The block after which the node will stop for new rules, or 0.")
	haltAt    = describe("halt_height", "The block after which the node is set to stop, or 0.")
)

// Metrics serves Prometheus's text format, with those of others besides.
func (m Monitor) Metrics(others ...prometheus.Collector) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector{m}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(others...)
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
}

// collector reads the node when it is scraped, so nothing is counted twice over.
type collector struct{ Monitor }

// Describe is left empty, since the set of metrics depends on the validators.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(out chan<- prometheus.Metric) {
	s := samples(out)
	v := c.look()
	s.gauge(height, float64(v.height))
	s.gauge(headTime, float64(v.headTime.Unix()))
	for _, check := range v.report(false).Checks {
		s.flag(failing, check.State == health.Bad, string(check.Topic))
	}
	if free, known := health.FreeBytes(c.Core.Chain.Dir); known {
		s.gauge(diskFree, float64(free))
	}
	pending, queued := c.Core.Chain.Eth.TxPool().Stats()
	s.gauge(waiting, float64(pending+queued), "evm")
	s.gauge(waiting, float64(c.Core.Pool.Len()), "native")
	s.counter(panics, float64(precompile.Panics()))

	// An invalid metric would fail the whole page, just when it is needed.
	totals, err := c.Core.Index.Totals()
	s.flag(behind, c.Core.Index.Behind())
	if err == nil {
		for i, status := range api.Statuses() {
			s.gauge(games, float64(totals.Apps[i]), string(status))
		}
		s.counter(rake, inZBC(totals.Rake))
	}
	if state, err := c.Core.Chain.StateAt(c.Core.Chain.Head()); err != nil {
		out <- prometheus.NewInvalidMetric(appPool, err)
	} else {
		s.gauge(appPool, inZBC(precompile.Reader{State: state}.AppPool()))
	}
	c.collectFaucet(s)
	if !v.dev() {
		collectConsensus(s, v)
	}
}

// collectConsensus gives each validator's counters from 0, or increase() would miss the first event.
func collectConsensus(s samples, v view) {
	stats := v.Stats
	s.gauge(highest, float64(v.highest))
	s.gauge(upgradeAt, float64(v.newRules.Height))
	s.gauge(haltAt, float64(v.haltHeight))
	s.gauge(peers, float64(stats.Peers))
	s.flag(syncing, stats.Syncing)
	s.counter(rejected, float64(stats.RejectedProposals))
	for _, member := range v.members {
		s.counter(unsigned, float64(stats.Records[member.Name].Missed), member.Name)
		s.counter(missed, float64(stats.MissedShares[member.Name]), member.Name)
		s.counter(badShares, float64(stats.BadShares[member.Name]), member.Name)
		if stats.DoubleVotes[member.Name] == 0 {
			s.counter(twice, 0, member.Name)
		}
	}
	// A validator may have been replaced since.
	for name, count := range stats.DoubleVotes {
		s.counter(twice, float64(count), name)
	}
}

type samples chan<- prometheus.Metric

func (s samples) gauge(desc *prometheus.Desc, value float64, labels ...string) {
	s <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
}

func (s samples) flag(desc *prometheus.Desc, set bool, labels ...string) {
	s.gauge(desc, map[bool]float64{true: 1}[set], labels...)
}

func (s samples) counter(desc *prometheus.Desc, value float64, labels ...string) {
	s <- prometheus.MustNewConstMetric(desc, prometheus.CounterValue, value, labels...)
}

func inZBC(amount zbc.Amount) float64 { return float64(amount) / float64(zbc.ZBC) }
