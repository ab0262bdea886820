package operator

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	nodehome "github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node"
)

// settingsOverrides is the flags that stand for settings of config.toml.
type settingsOverrides struct {
	values node.Settings // the defaults, with the flags over them
	flags  *pflag.FlagSet
	copies map[string]func(to *node.Settings)
}

func settingsFlags(flags *pflag.FlagSet) *settingsOverrides {
	o := &settingsOverrides{values: nodehome.DefaultSettings(), flags: flags, copies: map[string]func(*node.Settings){}}
	type s = node.Settings
	flags.String("password-file", "", "a `file` whose first line is the node's password (default: ask)")
	setting(o, flags.Uint64Var, "halt-height", func(s *s) *uint64 { return &s.HaltHeight }, "stop after committing this `block`")
	setting(o, flags.StringVar, "storage", func(s *s) *string { return &s.Storage }, "the `kind` of storage, fixed at the first start: archive keeps every block's state, pruned only recent ones")
	setting(o, flags.StringVar, "p2p.listen", func(s *s) *string { return &s.P2P.Listen }, "listen for peers at this `host:port`")
	setting(o, flags.StringVar, "p2p.address", func(s *s) *string { return &s.P2P.Address }, "the `host:port` at which others reach this node, and which they pass on")
	setting(o, flags.StringSliceVar, "p2p.seeds", func(s *s) *[]string { return &s.P2P.Seeds }, "nodes to ask for others' addresses, as `ID@host:port`")
	setting(o, flags.BoolVar, "p2p.seed-mode", func(s *s) *bool { return &s.P2P.SeedMode }, "be a seed node: gather addresses, give them to callers and hang up")
	setting(o, flags.StringSliceVar, "p2p.sentries", func(s *s) *[]string { return &s.P2P.Sentries }, "hide behind these nodes, as `ID@host:port`, and speak to no others")
	setting(o, flags.StringSliceVar, "p2p.private-peers", func(s *s) *[]string { return &s.P2P.PrivatePeers }, "nodes to let in always and never tell of, as `ID`, or as ID@host:port to dial them too")
	setting(o, flags.StringSliceVar, "p2p.peers", func(s *s) *[]string { return &s.P2P.Peers }, "peers to keep connected, as `ID@host:port` (default: the validators); without p2p.seeds, no others are sought")
	setting(o, flags.StringVar, "http.addr", func(s *s) *string { return &s.HTTP.Addr }, "listen for JSON-RPC on this `address`")
	setting(o, flags.IntVar, "http.port", func(s *s) *int { return &s.HTTP.Port }, "listen on this `port`; 0 takes any free one")
	setting(o, flags.StringSliceVar, "http.corsdomain", func(s *s) *[]string { return &s.HTTP.CORSDomain }, "web `origins` that may call the node; * for any")
	setting(o, flags.StringSliceVar, "http.vhosts", func(s *s) *[]string { return &s.HTTP.VHosts }, "host `names` that the node answers to, besides localhost; * for any")
	setting(o, flags.StringSliceVar, "http.api", func(s *s) *[]string { return &s.HTTP.API }, "extra `APIs` to serve: txpool, debug (tracing only)")
	setting(o, flags.BoolVar, "http.public", func(s *s) *bool { return &s.HTTP.Public }, "serve strangers: limit each client's rate, and tighten sizes and ranges")
	setting(o, flags.IntVar, "http.rate", func(s *s) *int { return &s.HTTP.Rate }, "on a public node, the `calls` a second that a client may make")
	setting(o, flags.BoolVar, "http.behind-proxy", func(s *s) *bool { return &s.HTTP.BehindProxy }, "on a public node, tell clients apart by X-Forwarded-For")
	setting(o, flags.StringVar, "metrics.listen", func(s *s) *string { return &s.Metrics.Listen }, "also serve /metrics and /health at this `host:port`")
	intervalVar := func(to *nodehome.Interval, name string, value nodehome.Interval, usage string) {
		flags.TextVar(to, name, value, usage)
	}
	setting(o, intervalVar, "snapshot.every", func(s *s) *nodehome.Interval { return &s.Snapshot.Every }, "make a snapshot at this `interval`, such as 12h; 0 makes none")
	setting(o, flags.IntVar, "snapshot.keep", func(s *s) *int { return &s.Snapshot.Keep }, "the `number` of scheduled snapshots to keep")
	setting(o, flags.StringVar, "snapshot.dir", func(s *s) *string { return &s.Snapshot.Dir }, "the `folder` for scheduled snapshots, absolute or within the data folder")
	setting(o, flags.StringVar, "log.level", func(s *s) *string { return &s.Log.Level }, "log at this `level`: debug, info, warn or error")
	setting(o, flags.StringVar, "log.format", func(s *s) *string { return &s.Log.Format }, "log in this `format`: text or json")
	setting(o, flags.Uint64Var, "fees.tip", func(s *s) *uint64 { return &s.Fees.Tip }, "the least tip taken, in `wei` a gas")
	setting(o, flags.Uint64Var, "fees.native", func(s *s) *uint64 { return &s.Fees.Native }, "the least native fee taken, in `units` a gas")
	return o
}

func setting[T any](o *settingsOverrides, define func(*T, string, T, string), name string, field func(*node.Settings) *T, usage string) {
	define(field(&o.values), name, *field(&o.values), usage)
	o.copies[name] = func(to *node.Settings) { *field(to) = *field(&o.values) }
}

// apply puts the flags that were given over the settings from a file.
func (o *settingsOverrides) apply(settings *node.Settings) {
	for name, override := range o.copies {
		if o.flags.Changed(name) {
			override(settings)
		}
	}
}

// warnOfIdle names the settings that have no effect beside the others.
func warnOfIdle(cmd *cobra.Command, settings node.Settings) {
	if settings.Snapshot.Every.Duration == 0 && settings.Snapshot != nodehome.DefaultSettings().Snapshot {
		kit.Note(cmd, "warning: snapshot.keep and snapshot.dir do nothing without snapshot.every, so no snapshots are made")
	}
	if http := settings.HTTP; !http.Public && (http.BehindProxy || http.Rate != nodehome.DefaultSettings().HTTP.Rate) {
		kit.Note(cmd, "warning: http.rate and http.behind-proxy do nothing without http.public, so no client is limited")
	}
}
